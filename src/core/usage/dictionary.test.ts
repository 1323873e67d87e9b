import { expect, test } from 'vitest';
import { parseDictionary } from './dictionary.ts';

test.each([
  ['', {}],
  ['a=y,b=n', { a: 'y', b: 'n' }],
  ['a=y ,\tb=n', { a: 'y', b: 'n' }],
  ['a=y, a=n', { a: 'n' }],
  ['a, b=?0', { a: '?1', b: '?0' }],
  ['a=n;why="x, b=y";c', { a: 'n' }],
  ['a=(y n);p, b=1.5, c=:aGk=:, d=@1, e=%"%c3%bc"', { a: '(y n)', b: '1.5', c: ':aGk=:', d: '@1', e: '%"%c3%bc"' }],
])('reads %j', (text, members) => {
  expect(Object.fromEntries(parseDictionary(text))).toEqual(members);
});

test.each(['A=y', 'a=y, B=n', 'a = y', 'a=y,', 'a=y b=n', 'a=', 'a="y', 'a=(y', 'a=é', ',a=y'])(
  'rejects %j',
  (text) => {
    expect(parseDictionary(text)).toBeUndefined();
  },
);
