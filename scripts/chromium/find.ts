import { accessSync, constants, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge', 'chrome'];

function usualPlaces({ PROGRAMFILES, LOCALAPPDATA, ...env }: NodeJS.ProcessEnv): string[] {
  const onMac = ['/Applications', join(homedir(), 'Applications')].flatMap((folder) =>
    ['Chromium', 'Google Chrome', 'Microsoft Edge'].map((app) => join(folder, `${app}.app/Contents/MacOS/${app}`)),
  );
  const onWindows = [PROGRAMFILES, env['ProgramFiles(x86)'], LOCALAPPDATA].flatMap((folder) =>
    folder
      ? [
          'Chromium/Application/chrome.exe',
          'Google/Chrome/Application/chrome.exe',
          'Microsoft/Edge/Application/msedge.exe',
        ].map((path) => join(folder, path))
      : [],
  );
  return ['/usr/bin/chromium', '/snap/bin/chromium', '/opt/google/chrome/chrome', ...onMac, ...onWindows];
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** `CHROME_BIN`, else the first browser on PATH or in a usual place. */
export function findChromium(env: NodeJS.ProcessEnv = process.env): string | undefined {
  if (env.CHROME_BIN) {
    if (isProgram(env.CHROME_BIN)) return env.CHROME_BIN;
    throw new Error(`CHROME_BIN is ${env.CHROME_BIN}, which is not a program. Correct it, or unset it.`);
  }
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  const onPath = COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command)));
  return [...onPath, ...usualPlaces(env)].find(isProgram);
}
