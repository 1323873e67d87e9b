import type { JSX } from 'preact';
import { ProblemsFlag } from '../../ui/problems-flag.tsx';
import type { Answer } from '../state.ts';
import { problemsOf } from './site-problems.ts';

export function FileFlag({ site }: Answer): JSX.Element {
  return <ProblemsFlag problems={problemsOf(site)} />;
}
