import { expect, test } from 'vitest';
import { generateCases, modelAnswer } from './generated-cases.ts';
import { COUNT, dialectOfPython, realAnswers, runPython, SEED } from './python.ts';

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

  const real = realAnswers(cases, 'urllib');

  for (const [index, each] of cases.entries()) {
    expect(modelAnswer(each, dialect), JSON.stringify({ ...each, file: atob(each.file) })).toEqual(real[index]);
  }
  // Agreement would mean little if the generated rules never met the generated URLs.
  const mixed = real.filter(({ allowed }) => allowed?.includes(true) && allowed.includes(false));
  expect(mixed.length).toBeGreaterThan(cases.length / 20);
});
