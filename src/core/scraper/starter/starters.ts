import { nodeStarter } from './node.ts';
import type { Plan } from './plan.ts';
import { pythonStarter } from './python.ts';
import { scrapyStarter } from './scrapy.ts';

export interface Starter {
  readonly name: string;
  readonly fileName: string;
  write(plan: Plan): string;
}

export const STARTERS: readonly Starter[] = [
  { name: 'Python', fileName: 'scraper.py', write: pythonStarter },
  { name: 'Scrapy', fileName: 'settings.py', write: scrapyStarter },
  { name: 'Node', fileName: 'scraper.mjs', write: nodeStarter },
];
