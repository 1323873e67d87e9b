import { expect, test } from 'vitest';
import { runStarter, testStarter } from '../starter-contract.ts';
import { pythonWithScrapy } from './scrapy.ts';

const SPIDER = `import sys
import scrapy
from scrapy.crawler import CrawlerProcess
from scrapy.settings import Settings

settings = Settings({"TELNETCONSOLE_ENABLED": False})
settings.setmodule("settings")

class Pages(scrapy.Spider):
    name = "pages"
    start_urls = sys.argv[1:] or settings.getlist("START_URLS")

    def parse(self, response):
        print("Fetched", response.url)

process = CrawlerProcess(settings)
process.crawl(Pages)
process.start(install_signal_handlers=False)
`;

const files = { 'crawl.py': SPIDER };
const runner = { name: 'Scrapy', command: pythonWithScrapy(), args: ['crawl.py'], files, slack: 150 };

testStarter(runner);

test.each([
  ['an `=` after a wildcard', 'Disallow: /*sid=', '/sid='],
  ['an allowed index page', 'Disallow: /\nAllow: /a/index.html', '/a/'],
  ['a rule that Protego throws on', 'Disallow: /a\nDisallow: ftp://[a', '/a'],
])('the warning is true of %s: Scrapy does fetch the path named', async (_, rules, path) => {
  const { code, paths, output } = await runStarter(runner, { robots: `User-agent: *\n${rules}`, paths: [path] });
  expect(code).toMatch(/^# WARNING/);
  expect(code).toContain(`line 2: "${path}"`);
  expect(paths, output).toContain(path);
});
