import { shapeOf } from '../../pattern.ts';
import { clientOf } from '../client.ts';
import type { Plan } from './plan.ts';

export interface Leak {
  /** The line that forbids the URL. */
  readonly line: number;
  readonly url: string;
}

/** Counted in rules tried times the `*` and `$` rules that each try may meet. */
const MAX_WORK = 2_000_000;

/**
 * Looks for URLs that the standard forbids and Scrapy would fetch: the page itself, and three made from each Disallow
 * rule. `complete` says that every rule was tried.
 */
export function findLeaks({ site, url, token }: Plan): { leaks: Leak[]; complete: boolean } {
  const file = site.file('rfc9309');
  const rules = file.select(token)?.section.groups.flatMap((group) => file.rulesOf(group)) ?? [];
  const forbidding = rules.filter(({ allow, pattern }) => !allow && /^[/*]/.test(pattern));
  const tried = forbidding.slice(0, MAX_WORK / (1 + rules.filter(({ pattern }) => /[*$]/.test(pattern)).length));
  const examples = tried.flatMap(({ pattern }) => {
    const { pieces } = shapeOf(pattern);
    const paths = [pieces.join(''), pieces.join('x'), `${pieces.join('x')}x`];
    return paths.map((path) => site.snapshot.origin + (path.startsWith('/') ? path : `/${path}`));
  });
  const scrapy = clientOf(site, 'protego');
  const leaks = new Map<number, Leak>();
  for (const example of [url, ...examples]) {
    const { allowed, rule } = file.check(example, token);
    if (allowed || !rule || leaks.has(rule.line) || scrapy(example, token).outcome === 'blocked') continue;
    leaks.set(rule.line, { line: rule.line, url: example });
  }
  return { leaks: [...leaks.values()], complete: tried.length === forbidding.length };
}
