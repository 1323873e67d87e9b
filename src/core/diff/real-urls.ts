import type { Dialect } from '../dialects/dialect.ts';
import { pathOf } from '../url-path.ts';
import type { Versions } from './cohorts.ts';
import { type Change, changeOf, pairOf } from './compare.ts';
import type { Policy } from './policy.ts';

/** One comparison's changes, and how many real URLs each has hit. Both are keyed by `pairOf`. */
export interface Tally {
  readonly policies: Versions<Policy>;
  readonly changes: Map<string, Change>;
  readonly hits: Map<string, number>;
}

export interface UrlCounts {
  readonly checked: number;
  /** Those whose verdict changes for at least one crawler. */
  readonly changed: number;
}

function count({ policies: { before, after }, changes, hits }: Tally, path: string, normal: string): boolean {
  const was = before.file.decide(normal, before.section);
  const now = after.file.decide(normal, after.section);
  if ((was?.allow ?? true) === (now?.allow ?? true)) return false;
  const pair = pairOf(was, now);
  const earlier = hits.get(pair) ?? 0;
  if (earlier === 0) changes.set(pair, changeOf(path, was, now));
  hits.set(pair, earlier + 1);
  return true;
}

/** Reads the URLs once and keeps none. The first to hit a change becomes its example. */
export function countUrls(urls: Iterable<string>, tallies: readonly Tally[]): UrlCounts {
  const byDialect = new Map<Dialect, Tally[]>();
  for (const tally of tallies) {
    const { dialect } = tally.policies.after;
    if (!byDialect.get(dialect)?.push(tally)) byDialect.set(dialect, [tally]);
  }
  let checked = 0;
  let changed = 0;
  for (const url of urls) {
    const path = pathOf(url);
    let flips = false;
    for (const [dialect, ofDialect] of byDialect) {
      const normal = dialect.normalisePath(path);
      for (const tally of ofDialect) flips = count(tally, path, normal) || flips;
    }
    checked++;
    if (flips) changed++;
  }
  return { checked, changed };
}
