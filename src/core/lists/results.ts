import { type Gap, leastTime } from '../pace.ts';
import type { Outcome } from '../site.ts';
import type { Finding, Judgement } from './judge.ts';

/** A list's verdicts under the live files, and under the draft if there is one. */
export interface Results {
  readonly live: Judgement;
  readonly draft?: Judgement;
}

export type Side = keyof Results;

/** A URL must pass every part that is given. */
export interface Filter {
  /** The live outcome, or `changed` for URLs to which the draft gives another. */
  readonly show?: Outcome | 'changed';
  /** Ignores case. */
  readonly text?: string;
  readonly origin?: string;
  readonly source?: number;
  readonly finding?: Pick<Finding, 'origin' | 'reason' | 'line'> & { readonly side: Side };
}

export type Tally = Record<Outcome, number>;

export interface OriginTime extends Tally {
  readonly origin: string;
  readonly status?: number;
  readonly gap: Gap;
  readonly pages: number;
  readonly seconds: number;
}

export interface Summary extends Tally {
  /** The most frequent first. */
  readonly findings: readonly Finding[];
  /** The slowest first. */
  readonly origins: readonly OriginTime[];
  /** The least time for all allowed pages, with every origin crawled at once. */
  readonly seconds: number;
}

function isChanged({ live, draft }: Results, index: number): boolean {
  return draft !== undefined && draft.findingAt(index).outcome !== live.findingAt(index).outcome;
}

function testsOf(results: Results, { show, text, origin, source, finding }: Filter): ((index: number) => boolean)[] {
  const { live } = results;
  const { urls, sources } = live.list;
  const tests: ((index: number) => boolean)[] = [];
  if (show)
    tests.push((index) => (show === 'changed' ? isChanged(results, index) : live.findingAt(index).outcome === show));
  if (origin) tests.push((index) => live.findingAt(index).origin === origin);
  if (source !== undefined) tests.push((index) => sources[index] === source);
  if (finding) {
    const side = results[finding.side] ?? live;
    tests.push((index) => {
      const found = side.findingAt(index);
      return found.line === finding.line && found.reason === finding.reason && found.origin === finding.origin;
    });
  }
  if (text) {
    // URLs are held escaped, and people search for what they typed.
    const wanted = text.replace(/[ \u{80}-\u{D7FF}\u{E000}-\u{10FFFF}]/gu, encodeURIComponent).toLowerCase();
    tests.push((index) => (urls[index] as string).toLowerCase().includes(wanted));
  }
  return tests;
}

/** The positions in the list of the URLs that pass. */
export function selectUrls(results: Results, filter: Filter): Uint32Array {
  const tests = testsOf(results, filter);
  const selected = new Uint32Array(results.live.positions.length);
  let count = 0;
  for (let index = 0; index < selected.length; index++) {
    if (tests.every((passes) => passes(index))) selected[count++] = index;
  }
  return selected.subarray(0, count);
}

function tally(findings: readonly Finding[]): Tally {
  const counts = { allowed: 0, blocked: 0, unknown: 0 };
  for (const { outcome, count } of findings) counts[outcome] += count;
  return counts;
}

/** `now`, in milliseconds since 1970, is when the crawl would start. */
export function summarise(judgement: Judgement, now: number): Summary {
  const origins = judgement.origins
    .map(({ origin, status, pace, findings, pages }) => ({
      origin,
      status,
      gap: pace.gap,
      pages,
      seconds: leastTime(pace, pages, now),
      ...tally(findings),
    }))
    .sort((a, b) => b.seconds - a.seconds);
  const findings = judgement.origins.flatMap((origin) => origin.findings).sort((a, b) => b.count - a.count);
  return { ...tally(findings), findings, origins, seconds: origins[0]?.seconds ?? 0 };
}
