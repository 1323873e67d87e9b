import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const ANSWER = fileURLToPath(new URL('answer.py', import.meta.url));
export const COUNT = Number(process.env.CASES ?? 3000);
export const SEED = 9309;

/** Set PYTHON to test another interpreter. */
export const PYTHON = process.env.PYTHON ?? 'python3';

export function runPython(args: string[], input?: string, python = PYTHON): string {
  return execFileSync(python, args, { input, encoding: 'utf8', maxBuffer: 2 ** 28 });
}

export function realAnswers(cases: unknown[], library: 'urllib' | 'protego', python = PYTHON) {
  return JSON.parse(runPython([ANSWER, library], JSON.stringify(cases), python));
}

/** The dialect that stands for this interpreter's urllib.robotparser. */
export function dialectOfPython() {
  const version = runPython(['-c', 'import platform; print(platform.python_version())']).trim();
  const [, minor = 0, patch = 0] = version.split('.').map((part) => Number.parseInt(part, 10));
  const release = minor * 100 + patch;
  if ((release >= 1000 && release <= 1307) || release === 1400) return 'python-3.12';
  if ((release >= 1314 && release < 1400) || release >= 1405) return 'python-3.14';
  throw new Error(`No dialect models Python ${version}. Set PYTHON to a version that docs/dialects.md lists.`);
}
