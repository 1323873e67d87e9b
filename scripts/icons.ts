/** Draws public/icons. Each verdict has an outline of its own, so that none depends on colour. */
import { writeFile } from 'node:fs/promises';
import { launchChromium } from './chromium/launch.ts';

const stroke = (path: string, colour = '#fff'): string =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="4" stroke-linecap="round" stroke-linejoin="round"/>`;
const outline = (path: string, colour: string): string =>
  `<path d="${path}" fill="${colour}" stroke="${colour}" stroke-width="4" stroke-linejoin="round"/>`;

const LENS = `<path d="M22 22l7 7" stroke="#2f66e0" stroke-width="5" stroke-linecap="round"/>
  <circle cx="14" cy="14" r="13" fill="#2f66e0"/><rect x="6" y="8" width="16" height="12" rx="4" fill="#fff"/>
  <g fill="#16264d"><rect x="10" y="12" width="2.4" height="4" rx="1.2"/><rect x="15.6" y="12" width="2.4" height="4" rx="1.2"/></g>`;

const VERDICTS: Readonly<Record<string, string>> = {
  allowed: `<circle cx="16" cy="16" r="15" fill="#14914f"/>${stroke('M9 16.5l5 5 9-10.5')}`,
  blocked: outline('M3 3h26v26H3z', '#d92d20') + stroke('M10.5 10.5l11 11M21.5 10.5l-11 11'),
  caution: outline('M16 3.5L30 28H2z', '#f5a70a') + stroke('M16 11.5v7M16 24.5v.1', '#2b1c00'),
  unknown:
    outline('M16 2l14 14-14 14L2 16z', '#6b7486') +
    stroke('M12 12.5a4 3.7 0 1 1 5.5 3.4c-1 .5-1.5 1-1.5 1.6M16 23.5v.1'),
};

const browser = await launchChromium({ headless: true });
const page = await browser.newPage();

async function draw(name: string, shapes: string, sizes: readonly number[]): Promise<void> {
  for (const size of sizes) {
    await page.setViewport({ width: size, height: size });
    await page.setContent(`<body style="margin:0"><svg viewBox="0 0 32 32" style="display:block">${shapes}</svg>`);
    await writeFile(`public/icons/${name}-${size}.png`, await page.screenshot({ omitBackground: true }));
  }
}

await draw('lens', LENS, [16, 32, 48, 128]);
for (const [name, shapes] of Object.entries(VERDICTS)) await draw(name, shapes, [16, 32]);
await browser.close();
