import { expect, test } from 'vitest';
import { permission } from './signal.ts';
import { summariseUsage } from './summary.ts';

test.each([
  [{ Search: true, 'AI training': true }, 'The site sets terms for the use of its content.'],
  [{ Search: true, 'AI training': false }, 'The site’s terms refuse AI training.'],
  [{ Search: false, 'AI training': false }, 'The site’s terms refuse AI training and 1 other use.'],
  [{ Search: false, 'AI training': true }, 'The site’s terms refuse 1 use of its content.'],
])('%o, said twice, is summed up once', (uses, sentence) => {
  const terms = Object.entries(uses).map(([use, granted]) => permission(use, granted));
  const signal = { name: 'Content-Signal', source: 'robots.txt line 1', terms } as const;
  expect(summariseUsage([signal, signal])).toBe(sentence);
});
