import { ANY_OTHER_BOT } from './crawlers/crawler.ts';
import type { Settings } from './settings.ts';

/** One chip always stays, and the selection moves to one that does. */
export function unpin(settings: Settings, id: string): Settings {
  const [first = ANY_OTHER_BOT.id, ...rest] = settings.pinned.filter((pinned) => pinned !== id);
  return { ...settings, pinned: [first, ...rest], selected: settings.selected === id ? first : settings.selected };
}
