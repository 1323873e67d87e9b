import { execSync } from 'node:child_process';

export type Product = typeof import('./product.ts');

let isBuilt = false;

/** Where a file of the benchmark is once compiled as the library is. What tsx makes of the source runs differently. */
export function built(file: string): URL {
  if (!isBuilt)
    execSync('npx tsc -p bench/tsconfig.build.json', { cwd: new URL('..', import.meta.url), stdio: 'inherit' });
  isBuilt = true;
  return new URL(`../dist/bench/bench/${file}`, import.meta.url);
}

export function loadProduct(): Promise<Product> {
  return import(built('product.js').href);
}
