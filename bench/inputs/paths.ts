import { type Random, times } from './random.ts';

const WORDS = `account admin ajax api archive article assets basket blog brand cache cart catalog category checkout
  comments compare content customer download events export feed forum gallery help images includes jobs login media
  members modules news offers order partners preview print private product profile register reviews search session
  share shop sort static store tag themes tmp track user video widgets wishlist`.split(/\s+/);
const ENDINGS = ['/', '/', '/', '', '', '.html', '.php'];

function segment(random: Random): string {
  const word = random.pick(WORDS);
  return random.chance(0.35) ? `${word}-${random.pick(WORDS)}` : word;
}

export function plainPath(random: Random): string {
  return `/${times(1 + random.below(3), () => segment(random)).join('/')}${random.pick(ENDINGS)}`;
}

function wildcardPattern(random: Random): string {
  const [first, second] = [segment(random), segment(random)];
  return random.pick([
    `/*?${first}=`,
    `/*/${first}/`,
    `/*${first}*.pdf$`,
    `/${first}/*/${second}`,
    `/${first}/*?*${second}=`,
    `/${first}/${second}*`,
  ]);
}

/** One in five has a wildcard. In the real files, the largest aside, 21% do. */
export function pattern(random: Random): string {
  return random.chance(0.2) ? wildcardPattern(random) : plainPath(random);
}

/** A page that no rule was written for, though one may match it. */
export function pagePath(random: Random): string {
  const path = `/${segment(random)}/${random.below(100_000)}${plainPath(random)}`;
  return random.chance(0.2) ? `${path}?${random.pick(WORDS)}=${random.below(100)}` : path;
}

/** A path that a pattern matches, or just misses. */
export function pathNear(random: Random, near: string): string {
  const path = near.replace(/\$$/, '').replaceAll('*', 'item-7');
  return random.pick([path, `${path}more`, `${path}?q=1`, path.slice(0, -1)]);
}
