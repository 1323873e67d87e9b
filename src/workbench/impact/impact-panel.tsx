import type { JSX } from 'preact';

export function ImpactPanel(): JSX.Element | null {
  return null;
}
