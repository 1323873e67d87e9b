import { createHash } from 'node:crypto';
import { mkdir, mkdtemp, realpath, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** An unpacked extension's id is a hash of its folder's path, written with the letters a to p. */
async function unpackedId(folder: string): Promise<string> {
  const path = Buffer.from(await realpath(folder), process.platform === 'win32' ? 'utf16le' : 'utf8');
  const digits = [...createHash('sha256').update(path).digest('hex').slice(0, 32)];
  return digits.map((digit) => String.fromCharCode(97 + Number.parseInt(digit, 16))).join('');
}

/** A throwaway profile in which these extensions' buttons are pinned to the toolbar. */
export async function profileWithPins(...folders: string[]): Promise<string> {
  const profile = await mkdtemp(join(tmpdir(), 'robots-lens-'));
  const preferences = { extensions: { pinned_extensions: await Promise.all(folders.map(unpackedId)) } };
  await mkdir(join(profile, 'Default'));
  await writeFile(join(profile, 'Default', 'Preferences'), JSON.stringify(preferences));
  return profile;
}
