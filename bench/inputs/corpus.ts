import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import * as v from 'valibot';
import { hugeFile, typicalFile } from './files.ts';
import { Random, times } from './random.ts';
import { urlsFor } from './urls.ts';

/** A file, and the questions to ask of it: each URL for each agent. */
export interface Sample {
  readonly bytes: Buffer;
  readonly agents: readonly string[];
  readonly urls: readonly string[];
}

export interface Corpus {
  readonly name: string;
  readonly samples: readonly Sample[];
  /** The largest of the samples. */
  readonly huge: Sample;
}

const GENERATED_FILES = 1820;
const URLS_PER_FILE = 18;
/** The real files' counts at the 5th, 15th, and so on to the 95th percentile, roughly. */
const RULE_COUNTS = [1, 2, 4, 6, 10, 16, 26, 39, 60, 150];
const NAMED_GROUP_COUNTS = [0, 0, 0, 0, 0, 0, 0, 1, 3, 14];

const Case = v.object({
  robotsBase64: v.string(),
  agents: v.pipe(v.array(v.string()), v.nonEmpty()),
  urls: v.pipe(v.array(v.string()), v.nonEmpty()),
});

function corpusOf(name: string, samples: readonly Sample[]): Corpus {
  const huge = samples.reduce((largest, sample) => (sample.bytes.length > largest.bytes.length ? sample : largest));
  return { name: `${samples.length.toLocaleString('en')} ${name}`, samples, huge };
}

export function generatedCorpus(): Corpus {
  const random = new Random(GENERATED_FILES);
  const files = times(GENERATED_FILES - 1, () =>
    typicalFile(random, random.pick(RULE_COUNTS), random.pick(NAMED_GROUP_COUNTS)),
  );
  const samples = [...files, hugeFile()].map((file) => ({
    bytes: Buffer.from(file),
    agents: ['ExampleBot', 'Googlebot'],
    // Through JSON, as the real ones come, so that each is one flat string.
    urls: JSON.parse(JSON.stringify(urlsFor(file, URLS_PER_FILE))) as string[],
  }));
  return corpusOf('generated files', samples);
}

/** Reads gzipped JSON lines, each with `robotsBase64`, `agents` and `urls`. */
export function readCorpus(path: string): Corpus {
  const lines = gunzipSync(readFileSync(path)).toString().trim().split('\n');
  const samples = lines.map((line) => {
    const { robotsBase64, agents, urls } = v.parse(Case, JSON.parse(line));
    return { bytes: Buffer.from(robotsBase64, 'base64'), agents, urls };
  });
  return corpusOf('real files', samples);
}
