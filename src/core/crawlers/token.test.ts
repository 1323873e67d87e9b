import { expect, test } from 'vitest';
import { CRAWLERS } from './catalogue.ts';
import { tokenFromUserAgent } from './token.ts';

const CHROME = 'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36';

test.each([
  ['MyBot', 'MyBot'],
  ['User-Agent: my-scraper/1.2 (+https://example.com/bot; me@example.com)', 'my-scraper'],
  ['python-requests/2.32.0', 'python-requests'],
  ['Mozilla/5.0 (compatible; Acme/3.0; +http://example.com/robot)', 'Acme'],
  [`${CHROME} (compatible; googlebot/2.1)`, 'Googlebot'],
  [`${CHROME} PriceSpider/1.0`, 'PriceSpider'],
  [CHROME, undefined],
  ['***', undefined],
])('%s is matched as %s', (userAgent, token) => {
  expect(tokenFromUserAgent(userAgent)).toBe(token);
});

test('every catalogue token reads as itself', () => {
  const tokens = CRAWLERS.map(({ token }) => token);
  expect(tokens.map(tokenFromUserAgent)).toEqual(tokens);
});
