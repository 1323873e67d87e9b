import { lintFile, type Problem } from '../../core/lint/lint.ts';
import type { Site } from '../../core/site.ts';

const known = new WeakMap<Site, readonly Problem[]>();

/** Linted once for the flag and the tab, however often the crawler or the path changes. */
export function problemsOf(site: Site): readonly Problem[] {
  const problems = known.get(site) ?? (site.hasFile ? lintFile(site.body) : []);
  known.set(site, problems);
  return problems;
}
