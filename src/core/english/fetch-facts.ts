import type { Site } from '../site.ts';
import { formatBytes, formatCount } from './quantities.ts';

/** Status, redirects and size, each in a word or two. */
export function fetchFacts({ snapshot, hasFile, body }: Site): string[] {
  const { status, redirects, cut } = snapshot;
  const facts = [status === undefined ? 'no answer' : String(status)];
  if (redirects.length > 0) facts.push(formatCount(redirects.length, 'redirect'));
  if (hasFile) facts.push(cut ? `over ${formatBytes(body.length)}` : formatBytes(body.length));
  return facts;
}
