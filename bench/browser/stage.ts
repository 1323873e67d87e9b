import { execSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import type { Browser } from 'puppeteer-core';
import { build } from 'vite';
import { LOOPBACK_ONLY, launchChromium } from '../../scripts/chromium/launch.ts';
import { profileWithPins } from '../../scripts/chromium/profile.ts';

const EXTENSION = resolve('dist/chrome');
const EMPTY_POPUP = resolve('dist/bench/empty-popup');

/** A browser with the built extension and an empty one, and a loopback site for each file. */
export interface Stage<Name extends string> {
  readonly browser: Browser;
  readonly extensionId: string;
  readonly emptyId: string;
  originOf(name: Name): string;
  /** How many times any robots.txt has been requested. */
  requests(): number;
}

async function buildBoth(): Promise<void> {
  execSync('npm run --silent build:chrome', { stdio: 'pipe' });
  await build({
    root: 'bench/browser/empty-popup',
    configFile: false,
    logLevel: 'warn',
    build: { outDir: EMPTY_POPUP, emptyOutDir: true, modulePreload: false },
  });
  const manifest = {
    manifest_version: 3,
    name: 'Empty popup',
    version: '1',
    action: { default_popup: 'index.html' },
    background: { service_worker: 'worker.js' },
  };
  // Like ours, it has a process running before the click.
  writeFileSync(`${EMPTY_POPUP}/worker.js`, '');
  writeFileSync(`${EMPTY_POPUP}/manifest.json`, JSON.stringify(manifest));
}

export async function onStage<Name extends string>(
  files: Readonly<Record<Name, string | Buffer>>,
  act: (stage: Stage<Name>) => Promise<void>,
): Promise<void> {
  await buildBoth();
  let requests = 0;
  const server = createServer(({ url, headers }, response) => {
    if (url !== '/robots.txt') return response.writeHead(200, { 'content-type': 'text/html' }).end('<h1>Page</h1>');
    requests++;
    return response.end(files[headers.host?.split('.')[0] as Name]);
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  // A button that is not pinned first slides into the toolbar, which would add the same long wait to both popups.
  const userDataDir = await profileWithPins(EXTENSION, EMPTY_POPUP);
  const browser = await launchChromium({ headless: true, userDataDir, args: [LOOPBACK_ONLY] });
  try {
    console.log(`In ${await browser.version()}, headless.\n`);
    await act({
      browser,
      extensionId: await browser.installExtension(EXTENSION),
      emptyId: await browser.installExtension(EMPTY_POPUP),
      originOf: (name) => `http://${name}.test:${(server.address() as AddressInfo).port}`,
      requests: () => requests,
    });
  } finally {
    await browser.close();
    server.close();
    rmSync(userDataDir, { recursive: true, force: true, maxRetries: 5 });
  }
}
