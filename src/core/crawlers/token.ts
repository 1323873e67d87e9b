import { findCrawler } from './catalogue.ts';

export const MAX_TOKEN_LENGTH = 100;
const PRODUCT = /^[A-Za-z0-9][\w.-]*(?: [\w.-]+)*/;
const BOT_WORD = /bot|crawl|spider|scrap|fetch|agent|archiv|slurp/i;
const ADDRESS = /\+?(?:https?:\/\/|www\.)[^\s;)]*|[^\s;(]+@[^\s;)]+/gi;
/** What browsers, and bots dressed as browsers, say before they say who they are. */
const BROWSER_WORD =
  /^(?:mozilla|applewebkit|khtml|like|gecko|chrome|chromium|headlesschrome|safari|firefox|version|mobile|edge?|opr|trident|msie|compatible)(?: |$)/i;

function productsOf(userAgent: string): string[] {
  return userAgent
    .replace(ADDRESS, ';')
    .replace(/\/[^\s;(),]*/g, ';')
    .split(/[;(),]/)
    .map((part) => PRODUCT.exec(part.trim())?.[0] ?? '')
    .filter((product) => product !== '' && product.length <= MAX_TOKEN_LENGTH && !BROWSER_WORD.test(product));
}

/** The token that robots.txt would call a bot by, from that token or a whole User-Agent string. A browser has none. */
export function tokenFromUserAgent(input: string): string | undefined {
  const userAgent = input.trim().replace(/^user-agent:\s*/i, '');
  const products = productsOf(userAgent);
  const listed = products.map(findCrawler).find(Boolean);
  if (listed) return listed.token;
  if (!/^["']?mozilla\//i.test(userAgent)) return products[0];
  // Brackets otherwise describe the device, so only these two places can hold a name that does not sound like a bot.
  const afterCompatible = /compatible;([^;)]*)/i.exec(userAgent)?.[1] ?? '';
  const outsideBrackets = userAgent.replace(/\([^()]*\)/g, ';');
  return (
    products.find((product) => BOT_WORD.test(product)) ??
    productsOf(afterCompatible)[0] ??
    productsOf(outsideBrackets)[0]
  );
}
