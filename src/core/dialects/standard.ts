import type { StandardDialect } from '../types.ts';
import type { Dialect } from './dialect.ts';
import { google } from './google.ts';
import { rfc9309 } from './rfc9309.ts';

export const STANDARD_DIALECTS: Readonly<Record<StandardDialect, Dialect>> = { google, rfc9309 };
