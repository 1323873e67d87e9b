import puppeteer, { type Browser, type LaunchOptions } from 'puppeteer-core';
import { IS_ROOT, obtainChromium } from './obtain.ts';

const QUIET = ['--disable-background-networking', '--disable-component-update', '--disable-sync'];

/** A headless browser's own screen is too short for the popup. */
const HEADLESS_SCREEN = ['--screen-info={1440x1000}', '--window-size=1340,900'];

/** Sends every `.test` name to this machine and resolves nothing else, so that no request can leave it. */
export const LOOPBACK_ONLY =
  '--host-resolver-rules=MAP *.test 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1';

export async function launchChromium({ args = [], ...options }: LaunchOptions): Promise<Browser> {
  return puppeteer.launch({
    executablePath: await obtainChromium(),
    pipe: true,
    enableExtensions: true,
    defaultViewport: null,
    // Chromium refuses to run its sandbox as root.
    args: [...QUIET, ...(options.headless ? HEADLESS_SCREEN : []), ...(IS_ROOT ? ['--no-sandbox'] : []), ...args],
    ...options,
  });
}
