import type { Crawler } from '../core/crawlers/crawler.ts';
import type { Finding, Judgement } from '../core/lists/judge.ts';
import type { DialectName } from '../core/parse.ts';
import type { Snapshot } from '../core/snapshot.ts';
import type { Targets } from './targets.ts';

/** All that `check` found, for one of its reports to set out. */
export interface Checked extends Targets {
  readonly judgements: readonly { readonly crawler: Crawler; readonly judgement: Judgement }[];
  readonly dialect: DialectName | undefined;
  /** In the order of `list.origins`. */
  readonly snapshots: readonly Snapshot[];
  /** The name of the file that stands in for the live ones. */
  readonly draft: string | undefined;
}

/** Each URL for each crawler, in the order given. Many share a finding, so each is put into words only once. */
export function* rowsOf<Words>(
  { list, judgements }: Checked,
  describe: (finding: Finding, crawler: Crawler) => Words,
): Iterable<readonly [index: number, words: Words]> {
  const known = new Map<Finding, Words>();
  for (let index = 0; index < list.urls.length; index++) {
    for (const { crawler, judgement } of judgements) {
      const finding = judgement.findingAt(index);
      const words = known.get(finding) ?? describe(finding, crawler);
      known.set(finding, words);
      yield [index, words];
    }
  }
}
