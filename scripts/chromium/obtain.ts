import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Browser, detectBrowserPlatform, getInstalledBrowsers, install, resolveBuildId } from '@puppeteer/browsers';
import { findChromium } from './find.ts';

const CACHE = fileURLToPath(new URL('../../.cache/browsers', import.meta.url));
const WHAT_TO_INSTALL = `Install Chromium or Google Chrome, then run this command again:
  Debian, Ubuntu   sudo apt install chromium
  Fedora           sudo dnf install chromium
  macOS, Windows   https://www.google.com/chrome/
If it is installed in an unusual place, set CHROME_BIN to the program's path.`;

export const IS_ROOT: boolean = process.getuid?.() === 0;

function installWithApt(): string | undefined {
  console.error('No Chromium or Chrome was found. Installing the chromium package with apt.');
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  for (const args of [['update'], ['install', '--yes', '--no-install-recommends', 'chromium', 'fonts-inter']]) {
    // Standard output is kept for the command's own result.
    spawnSync('apt-get', ['-qq', ...args], { env, stdio: ['ignore', 'ignore', 'inherit'] });
  }
  return findChromium();
}

async function download(): Promise<string> {
  console.error(`No Chromium or Chrome was found. Downloading Chrome for Testing into ${CACHE}.`);
  const platform = detectBrowserPlatform();
  if (!platform) throw new Error('There is no build for this system.');
  const buildId = await resolveBuildId(Browser.CHROME, platform, 'stable');
  return (await install({ browser: Browser.CHROME, buildId, cacheDir: CACHE })).executablePath;
}

/** The path of a browser, which is installed first if the machine has none. */
export async function obtainChromium(): Promise<string> {
  const present = findChromium() ?? (await getInstalledBrowsers({ cacheDir: CACHE }))[0]?.executablePath;
  if (present) return present;
  try {
    return (IS_ROOT && existsSync('/usr/bin/apt-get') && installWithApt()) || (await download());
  } catch (error) {
    throw new Error(`No browser could be installed (${String(error)}).\n${WHAT_TO_INSTALL}`);
  }
}
