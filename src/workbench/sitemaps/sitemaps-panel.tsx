import type { JSX } from 'preact';

export function SitemapsPanel(): JSX.Element | null {
  return null;
}
