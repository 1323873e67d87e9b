import type { JSX } from 'preact';
import type { Answer } from '../state.ts';

export function PageTab(_answer: Answer): JSX.Element | null {
  return null;
}
