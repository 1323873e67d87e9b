import type { JSX } from 'preact';
import type { Answer } from '../state.ts';

export function ScraperFlag(_answer: Answer): JSX.Element | null {
  return null;
}
