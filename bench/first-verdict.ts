// Run in a new process by the `cold` section. Reads a file from standard input and prints milliseconds.
import { readFileSync } from 'node:fs';
import { now } from './measure.ts';
import { crawlerFor, Site, snapshotOfFile } from './product.ts';

const url = process.argv[2] as string;
const snapshot = snapshotOfFile(new URL(url).origin, readFileSync(0, 'latin1'));
const crawlers = ['Googlebot', 'Bingbot', 'GPTBot', '*'].map(crawlerFor);

const start = now();
const site = new Site(snapshot);
const matching = crawlers.map((crawler) => {
  const { selection } = site.verdict(url, crawler);
  return selection ? site.file(crawler.dialect).matchingUrl(url, selection.section) : [];
});
console.log(now() - start, matching.flat().length);
