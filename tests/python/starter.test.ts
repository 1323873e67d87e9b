import { describe } from 'vitest';
import { testStarter, testStarterReading } from '../starter-contract.ts';
import { PYTHON } from './python.ts';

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

describe('the Python starter', () => {
  const runner = { name: 'Python', command: PYTHON, args: ['scraper.py'] };
  testStarter(runner);
  testStarterReading(runner);
});

describe.runIf(process.env.SCRAPY_PYTHON)('the Scrapy settings (set SCRAPY_PYTHON to a Python that has Scrapy)', () => {
  const files = { 'crawl.py': SPIDER };
  testStarter({ name: 'Scrapy', command: process.env.SCRAPY_PYTHON, args: ['crawl.py'], files, slack: 150 });
});
