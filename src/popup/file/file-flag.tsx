import type { JSX } from 'preact';
import { TabFlag } from '../../ui/tabs.tsx';
import type { Answer } from '../state.ts';
import { problemsOf } from './site-problems.ts';

/** Notes are left out, since many sound files have one. */
export function FileFlag({ site }: Answer): JSX.Element | null {
  const serious = problemsOf(site).filter(({ severity }) => severity !== 'info');
  if (!serious[0]) return null;
  return (
    <TabFlag
      tone={serious[0].severity === 'error' ? 'blocked' : 'caution'}
      meaning={serious.length === 1 ? 'problem' : 'problems'}
    >
      {serious.length}
    </TabFlag>
  );
}
