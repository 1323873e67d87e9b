import { delayOf, literal, type Plan, userAgentOf } from './plan.ts';
import { backOffFunction, LIMITS, visitHoursFunction } from './python-parts.ts';

const RULES = String.raw`def normalise(path):
    """Gives each character one spelling, so that equal paths compare equal."""
    text = path.encode(errors="surrogateescape").decode("latin-1")
    return re.sub(r"[^/?=&]+", lambda m: quote(unquote(m[0], "latin-1"), "", "latin-1"), text)


def read_rules(text):
    """The (pattern, allow) pairs of the groups that name this bot, or else of those for *."""
    bot, groups, names, after_rule = BOT.lower(), {}, set(), False
    for line in re.split(r"[\r\n]", text):
        match = FIELD.match(line.partition("#")[0].strip(" \t"))
        if not match:
            continue
        field, value = match[1].lower(), match[2]
        if field.startswith("user"):
            if after_rule:
                names, after_rule = set(), False
            first_word = re.match(r"\*(?!\S)|[\w.-]*", value, re.A)[0]
            for name in {value.split("/")[0].strip().lower(), first_word.lower()} & {bot, "*"}:
                names.add(name)
                groups.setdefault(name, [])
            continue
        after_rule = True
        end = "$" if value.endswith("$") else ""
        pattern = "*".join(map(normalise, value.removesuffix(end).split("*"))) + end
        for name in names if pattern else ():
            groups[name].append((pattern, field == "allow"))
    return groups.get(bot, groups.get("*", []))


def matches(pattern, path):
    glob = pattern[:-1] if pattern.endswith("$") else pattern + "*"
    return fnmatchcase(path, glob.replace("?", "[?]"))


def escape_query(text):
    return re.sub(r"\?.*", lambda m: m[0].replace("/", "%2F"), text)


def is_allowed(rules, url):
    """The longest matching rule decides, and Allow wins a tie."""
    if not url.startswith(SITE + "/"):
        return False  # These rules say nothing about other sites.
    path = normalise(url.removeprefix(SITE).partition("#")[0])
    found = [
        (len(pattern), allow)
        for pattern, allow in rules
        if matches(pattern, path) or matches(escape_query(pattern), escape_query(path))
    ]
    return max(found, default=(0, True))[1]`;

export function pythonStarter(plan: Plan): string {
  const delay = delayOf(plan);
  const visitHours = visitHoursFunction(plan);
  return String.raw`"""A polite scraper. Run: python3 scraper.py [URL ...]

It reads robots.txt itself, as RFC 9309 says, because
urllib.robotparser lets forbidden pages through on
many sites.
"""

import re
import sys
import time
from email.utils import mktime_tz, parsedate_tz
from fnmatch import fnmatchcase
from string import punctuation
from urllib.parse import quote, unquote, urljoin
from urllib.request import HTTPErrorProcessor, Request, build_opener

SITE = ${literal(plan.site.snapshot.origin)}
PAGES = [${literal(plan.url)}]
BOT = ${literal(plan.token)}
USER_AGENT = ${userAgentOf(plan)}  # Say how the site can reach you.
DELAY = ${delay.seconds}  # ${delay.note}
${LIMITS}
MAX_REDIRECTS = 5

# Crawlers forgive common typos and a missing colon.
FIELD = re.compile(r"(user.?agent|allow|di[as]+l+[ao]w)(?:[^:]*:|\w*\s+(?=\S+$))\s*(.*)", re.A | re.I)


def handle(url, body):
    """Your code goes here."""
    print("Fetched", url, len(body), "bytes")


${RULES}


${backOffFunction('DELAY')}


${visitHours}class KeepEveryResponse(HTTPErrorProcessor):
    """Leaves errors and redirects to us, so that each hop is checked and paced."""

    def http_response(self, request, response):
        return response

    https_response = http_response


class Scraper:
    def __init__(self):
        self.opener = build_opener(KeepEveryResponse)
        self.next_request = 0
        self.rules = self.load_rules()

    def request(self, url):
        """Returns the status, where it redirects to if anywhere, and the body."""
        for tries in range(1, MAX_TRIES + 1):
            time.sleep(max(0, self.next_request - time.monotonic()))${visitHours && '\n            time.sleep(until_visit_time())'}
            with self.opener.open(Request(url, headers={"User-Agent": USER_AGENT}), timeout=30) as response:
                status, headers, body = response.status, response.headers, response.read()
            busy = status in (429, 503)
            wait = back_off(headers.get("Retry-After", "").strip(), tries) if busy else 0
            if wait > MAX_WAIT:
                break
            self.next_request = time.monotonic() + max(DELAY, wait)
            if not busy:
                target = urljoin(url, headers.get("Location", "")) if 300 <= status < 400 else ""
                return status, target if target.startswith(("http://", "https://")) else None, body
        sys.exit(f"Stopped: the site is busy ({status}). Try again later.")

    def load_rules(self):
        url = SITE + "/robots.txt"
        for _ in range(MAX_REDIRECTS + 1):
            status, url, body = self.request(url)
            if not url:
                break
        if status >= 500:
            sys.exit(f"Stopped: robots.txt answered {status}, which forbids the whole site for now.")
        return read_rules(body[:512_000].decode("utf-8-sig", "surrogateescape")) if status < 300 else []

    def scrape(self, url):
        for _ in range(MAX_REDIRECTS + 1):
            url = quote(url, safe=punctuation)
            if not is_allowed(self.rules, url):
                return print("Skipped", url)
            status, target, body = self.request(url)
            if status in (401, 403):
                sys.exit(f"Stopped: the site refused this bot ({status}).")
            if not target:
                return handle(url, body) if status < 300 else print("Failed", url, status)
            url = target
        print("Failed", url, "too many redirects")


if __name__ == "__main__":
    scraper = Scraper()
    for page in sys.argv[1:] or PAGES:
        scraper.scrape(page)
`;
}
