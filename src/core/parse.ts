import { toByteString } from './bytes.ts';
import { STANDARD_DIALECTS } from './dialects/standard.ts';
import { RobotsFile } from './robots-file.ts';
import type { Robots, StandardDialect } from './types.ts';

export interface ParseOptions {
  /** Whose reading to follow. The default is `rfc9309`. */
  readonly dialect?: StandardDialect;
}

/** Parses a robots.txt. Pass bytes where you have them; text is taken as UTF-8. */
export function parseRobots(file: Uint8Array | string, { dialect = 'rfc9309' }: ParseOptions = {}): Robots {
  if (!Object.hasOwn(STANDARD_DIALECTS, dialect)) {
    throw new RangeError(`Unknown dialect "${dialect}". Choose from ${Object.keys(STANDARD_DIALECTS).join(', ')}.`);
  }
  return new RobotsFile(toByteString(file), dialect);
}
