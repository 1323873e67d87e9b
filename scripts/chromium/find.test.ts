import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { findChromium } from './find.ts';

const folder = mkdtempSync(join(tmpdir(), 'robots-lens-'));
for (const name of ['google-chrome', 'my-browser']) writeFileSync(join(folder, name), '', { mode: 0o755 });
afterAll(() => rmSync(folder, { recursive: true }));

test('PATH comes before the usual places, and CHROME_BIN before PATH', () => {
  expect(findChromium({ PATH: folder })).toBe(join(folder, 'google-chrome'));
  expect(findChromium({ PATH: folder, CHROME_BIN: join(folder, 'my-browser') })).toBe(join(folder, 'my-browser'));
});

test('a wrong CHROME_BIN is named, not passed over', () => {
  expect(() => findChromium({ PATH: folder, CHROME_BIN: folder })).toThrow(`CHROME_BIN is ${folder}`);
});
