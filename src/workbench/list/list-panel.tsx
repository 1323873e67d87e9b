import type { JSX } from 'preact';

export function ListPanel(): JSX.Element | null {
  return null;
}
