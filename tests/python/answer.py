"""Reads cases as JSON on standard input, and prints what the real library answers for each."""

import base64
import io
import json
import sys
from unittest import mock
from urllib.robotparser import RobotFileParser


def open_urllib(body):
    parser = RobotFileParser("https://example.com/robots.txt")
    with mock.patch("urllib.request.urlopen", return_value=io.BytesIO(body)):
        parser.read()  # Unlike parse(), this decodes the bytes as a real fetch would.
    return parser, parser.can_fetch, parser.site_maps() or []


def open_protego(body):
    from protego import Protego

    parser = Protego.parse(body.decode("utf-8-sig", errors="ignore"))
    return parser, lambda agent, url: parser.can_fetch(url, agent), list(parser.sitemaps)


def answer(case, open_library):
    try:
        parser, can_fetch, sitemaps = open_library(base64.b64decode(case["file"]))
    except ValueError:
        return "throws"
    delay = parser.crawl_delay(case["agent"])
    rate = parser.request_rate(case["agent"])
    return {
        "allowed": [can_fetch(case["agent"], url) for url in case["urls"]],
        "crawlDelay": delay,
        "requestRate": rate and [rate.requests, rate.seconds],
        "sitemaps": sitemaps,
    }


library = open_protego if "protego" in sys.argv else open_urllib
json.dump([answer(case, library) for case in json.load(sys.stdin)], sys.stdout)
