import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { generateCases, modelAnswer } from './generated-cases.ts';
import { dialectOfPython, runPython } from './python.ts';

const ANSWER = fileURLToPath(new URL('answer.py', import.meta.url));
const COUNT = Number(process.env.CASES ?? 3000);
const SEED = 9309;
const STARTS_WITH_TWO_SLASHES = /^https:\/\/example\.com\/(?:\/|%2F)/;

/** Early patch releases join a path that starts `//` differently from the ones modelled. */
function joinsAsModelled() {
  const program = 'from urllib.parse import urlunsplit; print(urlunsplit(("", "", "//a", "", "")))';
  return runPython(['-c', program]).trim() === '////a';
}

test("the model answers as this machine's urllib.robotparser does", () => {
  const dialect = dialectOfPython();
  const cases = generateCases(COUNT, SEED);
  if (!joinsAsModelled())
    for (const each of cases) each.urls = each.urls.filter((url) => !STARTS_WITH_TWO_SLASHES.test(url));

  const real = JSON.parse(runPython([ANSWER], JSON.stringify(cases)));

  for (const [index, each] of cases.entries()) {
    expect(modelAnswer(each, dialect), JSON.stringify({ ...each, file: atob(each.file) })).toEqual(real[index]);
  }
  // Agreement would mean little if the generated rules never met the generated URLs.
  const mixed = real.filter(({ allowed }) => allowed?.includes(true) && allowed.includes(false));
  expect(mixed.length).toBeGreaterThan(cases.length / 20);
});

test.runIf(process.env.SCRAPY_PYTHON)(
  'the model answers as Protego does (set SCRAPY_PYTHON to a Python that has it)',
  () => {
    const cases = generateCases(COUNT, SEED);
    const real = JSON.parse(runPython([ANSWER, 'protego'], JSON.stringify(cases), process.env.SCRAPY_PYTHON));
    // Protego 0.5 reads Request-rate differently from the version modelled.
    const comparable = (answer) => (answer === 'throws' ? answer : { ...answer, requestRate: null });
    for (const [index, each] of cases.entries()) {
      expect(comparable(modelAnswer(each, 'protego')), JSON.stringify(atob(each.file))).toEqual(
        comparable(real[index]),
      );
    }
  },
);
