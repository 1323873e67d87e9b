import { expect, test } from 'vitest';
import { urlsIn } from './url-sources.ts';

const TEXTS = [
  'https://a.test/1\nhttps://a.test.example/2\n\n',
  'https://A.test:443/3\nhttps://a.test/1\nhttp://a.test/4',
];
const read = (origin) => [...urlsIn(TEXTS, origin, () => undefined)];

test("takes a site's URLs once each, however its origin is spelled", () => {
  expect(read('https://a.test')).toEqual(['https://a.test/1', 'https://A.test:443/3']);
});

test('takes those of every site when there is none', () => {
  expect(read(undefined)).toHaveLength(4);
});
