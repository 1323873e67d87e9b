import { expect, test } from 'vitest';
import { useExtension } from '../support/extension.ts';
import {
  copiedBy,
  expectAccessible,
  expectText,
  fill,
  PANEL,
  press,
  STATUS,
  textOf,
  textsOf,
} from '../support/page.ts';
import { reply, serve } from '../support/site.ts';

const extension = useExtension({ env: { ...process.env, TZ: 'Asia/Tokyo' } });
const ANY = 'User-agent: *\n';
const TAB = '#tab-scraper';
const PAGES = '[aria-label="Number of pages"]';
const GAP = '[aria-label="Default seconds between requests"]';
const ROWS = '.libraries[aria-busy="false"] > li';

async function scraperTab(robots, path = '/page') {
  const site = await serve({ '/robots.txt': robots });
  const popup = await extension.popupOn(site.url(path));
  await press(popup, 'Scraper');
  await popup.waitForSelector(ROWS);
  return { site, popup };
}

test('a longer Allow after a Disallow is blocked in Python 3.12 alone, with the reason', async () => {
  const { popup } = await scraperTab(`${ANY}Disallow: /private\nAllow: /private/public\n`, '/private/public');
  expect(await textsOf(popup, ROWS)).toEqual([
    'Python 3.12 urllib 3.10 to 3.13.7, 3.14.0 Blocked It stops at the first match, line 2.',
    'Python 3.14 urllib 3.13.14+, 3.14.5+ Allowed',
    'Scrapy Protego 0.6.1 Allowed',
    'Node robots-parser 3.0.1, in Crawlee Allowed',
    'The standard Allowed Google Allowed',
  ]);
  await expectText(popup, TAB).toBe('Scraper 1 library differs from the standard');
  expect(await textOf(popup, PANEL)).toContain('a preference, not permission');
  await expectAccessible(popup);
});

test('the flag needs no click, shouts about a forbidden fetch, and follows the crawler', async () => {
  const site = await serve({ '/robots.txt': `${ANY}Disallow: /*.pdf$\n\nUser-agent: bingbot\nDisallow: /\n` });
  const popup = await extension.popupOn(site.url('/a.pdf'));
  await popup.waitForSelector(`${TAB} .tab-flag.blocked`);
  await press(popup, 'Scraper');
  await expectText(popup, ROWS).toMatch(/Allowed It would fetch a page that the site forbids. It has no wildcards/);
  await expectAccessible(popup);
  await press(popup, 'bingbot');
  await expectText(popup, TAB).toBe('Scraper');
  await expectText(popup, ROWS).toMatch(/Blocked$/);
});

test('the stricter limit sets the pace, and hours are given in both zones', async () => {
  const file = `${ANY}Crawl-delay: 2\nRequest-rate: 1/10\nAllow: /\n\nUser-agent: bingbot\nVisit-time: 2200-2300\nCrawl-delay: 60\n`;
  const { popup } = await scraperTab(file);
  await fill(popup, PAGES, '5,000');
  await expectText(popup, '.pace').toContain(
    '10 s apart, take at least 13 h 53 min The gap is the site’s Request-rate',
  );
  await press(popup, 'bingbot');
  await expectText(popup, '.pace').toMatch(/at least 8[234] days.*22:00–23:00 UTC \(07:00–08:00 your time\)/);
  await fill(popup, PAGES, 'many');
  await expectText(popup, '.pace').toContain('Enter a whole number');
});

test('a malformed delay gives way to our default, which can be changed and goes into the code', async () => {
  await extension.setSettings({
    customBots: [{ id: 'custom:1', name: 'Foo', token: 'FooBot' }],
    pinned: ['custom:1'],
    selected: 'custom:1',
  });
  const { site, popup } = await scraperTab(`${ANY}Crawl-delay: soon\nDisallow: /*sid=\n`);
  expect(await textOf(popup, '.pace')).toContain('The delay on line 2 is malformed. Our default is');
  await fill(popup, GAP, '2.5');
  await expectText(popup, '.pace').toContain('2.5 s apart');
  await expect
    .poll(() => extension.evaluate(async () => (await chrome.storage.local.get()).settings.defaultDelay))
    .toBe(2.5);
  for (const [name, start] of [
    ['Python', '"""A polite'],
    ['Node', '// A polite'],
    ['Scrapy', '# WARNING'],
  ]) {
    await popup.$$eval(
      '.starters button',
      (buttons, wanted) => buttons.find((each) => each.innerText === wanted).click(),
      name,
    );
    await popup.waitForSelector(`[aria-label="${name} starter code"]`);
    const code = await copiedBy(popup, 'Copy code');
    for (const part of [start, site.url('/page'), '"FooBot/1.0 ', 'DELAY = 2.5']) expect(code).toContain(part);
  }
  await expectAccessible(popup);
});

test('an error status is read as each client reads it, and Retry-After counts', async () => {
  const { popup } = await scraperTab(reply(503, 'Down', { 'retry-after': '3000' }));
  const [urllib, , scrapy] = await textsOf(popup, ROWS);
  expect(urllib).toMatch(/Blocked$/);
  expect(scrapy).toContain('It ignores the 503 and reads the error page');
  await fill(popup, PAGES, '1');
  await expectText(popup, '.pace').toMatch(/page takes at least (49|50) min.*Retry-After/);
});

test('a file made to stall robots-parser leaves the other answers, and says so', async () => {
  const file = ANY + `Disallow: /${'*a'.repeat(200)}b\n`.repeat(1160);
  const { popup } = await scraperTab(file, `/${'a'.repeat(2000)}`);
  const [, , scrapy, node] = await textsOf(popup, ROWS);
  expect(scrapy).toMatch(/Allowed$/);
  expect(node).toContain('Unknown It would stall');
  expect(await textOf(popup, STATUS)).toMatch(/^Allowed/);
});

test('a worker that stalls is ended, and the next question gets a new one', async () => {
  const { popup } = await scraperTab(`${ANY}Disallow: /page\n`);
  // No known file stalls the worker, so the test does.
  await expect.poll(() => popup.workers().length).toBe(1);
  const [worker] = popup.workers();
  await worker.evaluate('addEventListener("message", () => { for (;;); })');
  await press(popup, 'bingbot');
  await press(popup, 'GPTBot');
  await expectText(popup, STATUS).toMatch(/^Blocked for GPTBot/);
  await expectText(popup, PANEL).toContain('could not get through this file in time');
  await expect.poll(() => popup.workers()).not.toContain(worker);
  await press(popup, 'Googlebot');
  await expectText(popup, ROWS).toMatch(/Blocked$/);
});
