import { PYTHON, runPython } from '../python/python.ts';

/** Older ones read files differently from the version modelled. */
const HAS_SCRAPY = `import scrapy
from importlib.metadata import version
assert [int(part) for part in version("protego").split(".")[:2]] >= [0, 5]`;

/** Fails where there is none, so that these tests are never passed over. */
export function pythonWithScrapy(): string {
  const python = process.env.SCRAPY_PYTHON ?? PYTHON;
  try {
    runPython(['-c', HAS_SCRAPY], '', python);
  } catch (cause) {
    throw new Error(`${python} lacks Scrapy with Protego 0.5 or newer. Set SCRAPY_PYTHON to a Python that has it.`, {
      cause,
    });
  }
  return python;
}
