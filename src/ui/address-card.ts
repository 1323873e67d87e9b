import { code, phrase } from '../core/english/phrase.ts';
import type { AddressState } from './address-state.ts';
import type { CardContent } from './verdict-card.tsx';

/** What the card says while an address has no verdict. */
export function addressCard({ url, unconfirmedHost }: AddressState): CardContent {
  if (url.value !== undefined) {
    return {
      title: 'Checking…',
      sentence: phrase`Fetching robots.txt from ${new URL(url.value).host}.`,
      waiting: true,
    };
  }
  if (unconfirmedHost.value !== undefined) {
    return { title: 'Another site', sentence: phrase`Press Enter to check ${code(unconfirmedHost.value)}.` };
  }
  return {
    title: 'Not a web address',
    sentence: phrase`Type a path such as ${code('/cart')}, or a site such as ${code('example.com')}.`,
  };
}
