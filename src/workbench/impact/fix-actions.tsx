import type { JSX } from 'preact';
import type { Verdict } from '../../core/site.ts';
import type { Launch } from '../../platform/pages.ts';

export function applyFix(_fix: NonNullable<Launch['fix']>): void {}

export function FixActions(_props: { verdict: Verdict }): JSX.Element | null {
  return null;
}
