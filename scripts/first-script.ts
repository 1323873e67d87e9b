import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** The bytes of script that a built popup loads before it can draw: its entry, and all that the entry imports. */
export function firstScriptBytes(folder: string): number {
  const html = readFileSync(join(folder, 'src/popup/index.html'), 'utf8');
  const scripts = [...html.matchAll(/(?:src|href)="([^"]+\.js)"/g)].map(([, path = '']) => join(folder, path));
  return scripts.reduce((sum, path) => sum + statSync(path).size, 0);
}
