import { readdirSync, readFileSync } from 'node:fs';
import { fail } from './fail.ts';
import { faultsOf } from './import-rules.ts';

const paths = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .map((path) => `src/${path.replaceAll('\\', '/')}`)
  .filter((path) => /\.tsx?$/.test(path) && !/\.(?:test|d)\.ts$/.test(path));
const faults = paths.flatMap((path) => faultsOf(path, readFileSync(path, 'utf8')).map((fault) => `${path}: ${fault}`));
if (faults.length > 0) fail(faults.join('\n'));
console.log(`${paths.length} source files keep to the import rules.`);
