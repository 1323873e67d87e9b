import { PairSieve } from './pair-sieve.ts';
import { matches, type Shape, shapeOf } from './pattern.ts';
import type { Rule } from './types.ts';

/** The longer pattern wins, then Allow, then the earlier line. Sorts the winner first. */
export function byPrecedence(a: Rule, b: Rule): number {
  return b.pattern.length - a.pattern.length || Number(b.allow) - Number(a.allow) || a.line - b.line;
}

export function stronger(a: Rule | undefined, b: Rule | undefined): Rule | undefined {
  return a && b ? (byPrecedence(a, b) <= 0 ? a : b) : (a ?? b);
}

interface Entry {
  readonly rule: Rule;
  readonly pattern: string;
  /** The text before the first `*` or a final `$`. */
  readonly prefix: string;
  shape: Shape | undefined;
}

interface Bucket {
  readonly prefix: string;
  /** In order of precedence. */
  readonly entries: Entry[];
  /** The bucket with the longest prefix that is also a prefix of this one. */
  readonly parent: Bucket | undefined;
  sieve: PairSieve | undefined;
}

/** With fewer entries than this, trying each is quicker than sieving. */
const SIEVED_ENTRIES = 8;

function entryOf(rule: Rule, pattern: string): Entry {
  const star = pattern.indexOf('*');
  const prefix = star >= 0 ? pattern.slice(0, star) : pattern.endsWith('$') ? pattern.slice(0, -1) : pattern;
  return { rule, pattern, prefix, shape: undefined };
}

function byPrefix(a: Entry, b: Entry): number {
  return a.prefix < b.prefix ? -1 : a.prefix === b.prefix ? byPrecedence(a.rule, b.rule) : 1;
}

function enclosing(from: Bucket | undefined, text: string): Bucket | undefined {
  let bucket = from;
  while (bucket && !text.startsWith(bucket.prefix)) bucket = bucket.parent;
  return bucket;
}

function sieveOf(bucket: Bucket): PairSieve | undefined {
  if (bucket.entries.length < SIEVED_ENTRIES) return undefined;
  bucket.sieve ??= new PairSieve(bucket.entries.map(({ pattern }) => shapeOf(pattern).pieces.slice(1)));
  return bucket.sieve;
}

/** The entry's prefix is already known to match. */
function restMatches(entry: Entry, path: string): boolean {
  if (entry.prefix.length === entry.pattern.length) return true;
  entry.shape ??= shapeOf(entry.pattern);
  return matches(entry.shape, path);
}

/**
 * Finds the rules that match a path without visiting the rest.
 *
 * Rules are sorted into buckets by literal prefix. Every bucket whose prefix begins the path is an ancestor of the last
 * bucket that sorts at or before the path, so one binary search and a walk up the parents meets them all.
 */
export class RuleIndex {
  readonly #buckets: Bucket[] = [];

  /** `spell` changes how patterns are written for matching, and leaves their rank alone. */
  constructor(rules: readonly Rule[], spell?: (pattern: string) => string) {
    const entries = rules.map((rule) => entryOf(rule, spell ? spell(rule.pattern) : rule.pattern)).sort(byPrefix);
    let bucket: Bucket | undefined;
    for (const entry of entries) {
      if (bucket?.prefix === entry.prefix) {
        bucket.entries.push(entry);
      } else {
        bucket = { prefix: entry.prefix, entries: [entry], parent: enclosing(bucket, entry.prefix), sieve: undefined };
        this.#buckets.push(bucket);
      }
    }
  }

  /** The strongest of `rival` and the rules that match. */
  best(path: string, rival?: Rule): Rule | undefined {
    let best = rival;
    for (let bucket = this.#innermost(path); bucket; bucket = bucket.parent) {
      const { entries } = bucket;
      const sieve = sieveOf(bucket);
      sieve?.load(path);
      for (let index = 0; index < entries.length; index++) {
        if (sieve) index = sieve.next(index);
        const entry = entries[index];
        if (!entry) break;
        if (best && byPrecedence(best, entry.rule) <= 0) break;
        if (restMatches(entry, path)) best = entry.rule;
      }
    }
    return best;
  }

  all(path: string): Rule[] {
    const found: Rule[] = [];
    for (let bucket = this.#innermost(path); bucket; bucket = bucket.parent) {
      for (const entry of bucket.entries) if (restMatches(entry, path)) found.push(entry.rule);
    }
    return found;
  }

  #innermost(path: string): Bucket | undefined {
    let low = 0;
    let high = this.#buckets.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.#buckets[middle] as Bucket).prefix <= path) low = middle + 1;
      else high = middle;
    }
    return low === 0 ? undefined : enclosing(this.#buckets[low - 1], path);
  }
}
