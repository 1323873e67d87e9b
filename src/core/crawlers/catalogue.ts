import { ANY_OTHER_BOT, type Crawler, unlistedCrawler } from './crawler.ts';
import { LISTINGS } from './listings.ts';

/** Every crawler that Robots Lens knows, by operator. */
export const CRAWLERS: readonly Crawler[] = LISTINGS.flatMap(({ crawlers, ...source }) =>
  crawlers.map(
    (entry): Crawler => ({
      ...unlistedCrawler(entry.token),
      dialect: source.operator === 'Google' ? 'google' : 'rfc9309',
      obeysRobots: 'yes',
      verified: true,
      ...source,
      ...entry,
    }),
  ),
);

const BY_TOKEN = new Map(CRAWLERS.map((crawler) => [crawler.token.toLowerCase(), crawler]));

/** Looks a token up in the catalogue, ignoring case. */
export function findCrawler(token: string): Crawler | undefined {
  return BY_TOKEN.get(token.toLowerCase());
}

/** The catalogue's crawler for a token, or else a plain bot of that name. */
export function crawlerFor(token: string): Crawler {
  return token === ANY_OTHER_BOT.token ? ANY_OTHER_BOT : (findCrawler(token) ?? unlistedCrawler(token));
}
