import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { zipSync } from 'fflate';

/** Zip stores local time, so this must be local too to give the same bytes in every time zone. */
const FIXED_TIME = new Date(2000, 0, 1, 12);
const UNIX = 3;
const PLAIN_FILE = 0o100644 * 0x10000;

/** Paths from `root` to the files at or below `path`. Hidden ones, such as .DS_Store, are left out. */
export function filesIn(root: string, path = ''): string[] {
  if (!statSync(join(root, path)).isDirectory()) return [path];
  const names = readdirSync(join(root, path)).filter((name) => !name.startsWith('.'));
  return names.flatMap((name) => filesIn(root, posix.join(path, name)));
}

/** The bytes depend on the paths and contents alone. */
export function zipOf(root: string, paths: readonly string[]): Uint8Array {
  const entries = paths.toSorted().map((path) => [path, readFileSync(join(root, path))]);
  return zipSync(Object.fromEntries(entries), { level: 9, mtime: FIXED_TIME, os: UNIX, attrs: PLAIN_FILE });
}
