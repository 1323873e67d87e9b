import { expect, test } from 'vitest';
import { generateCases, modelAnswer } from '../python/generated-cases.ts';
import { COUNT, realAnswers, SEED } from '../python/python.ts';
import { pythonWithScrapy } from './scrapy.ts';

test('the model answers as Protego does', () => {
  const cases = generateCases(COUNT, SEED);
  const real = realAnswers(cases, 'protego', pythonWithScrapy());
  // Protego 0.5 reads Request-rate differently from the version modelled.
  const comparable = (answer) => (answer === 'throws' ? answer : { ...answer, requestRate: null });
  for (const [index, each] of cases.entries()) {
    expect(comparable(modelAnswer(each, 'protego')), JSON.stringify(atob(each.file))).toEqual(comparable(real[index]));
  }
});
