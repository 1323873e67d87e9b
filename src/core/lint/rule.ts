import { type ByteString, toText } from '../bytes.ts';
import { printable, shorten } from '../english/phrase.ts';
import type { Line } from '../scanner.ts';
import type { Advice, QuickFix, Severity } from './problem.ts';
import type { Subject } from './subject.ts';

const QUOTED_LENGTH = 60;
const MAX_CHARACTER_BYTES = 4;

export interface Explanation extends Advice {
  readonly quickFix?: QuickFix | undefined;
}

export interface Occurrence {
  readonly line: number;
  /** Lowers an error to a warning, where the fault is not known to change what is crawled. */
  readonly mild?: boolean;
  /** Deferred, since a folded problem words only the first of what may be thousands. */
  explain(): Explanation;
}

export interface LintRule {
  readonly code: string;
  readonly severity: Severity;
  /** At most one occurrence for a line. */
  find(subject: Subject): Iterable<Occurrence>;
}

/** Text from the file, made safe to put in a sentence. */
export function quote(bytes: ByteString): string {
  const text = toText(bytes.slice(0, (QUOTED_LENGTH + 1) * MAX_CHARACTER_BYTES));
  return `“${printable(shorten(text, QUOTED_LENGTH))}”`;
}

export function replaceLine(label: string, line: Line, text: ByteString | null): QuickFix {
  return { label, edits: [{ line: line.number, text }] };
}

/** The line with another value, keeping its key, spacing and comment. */
export function withValue({ text, value, valueStart }: Line, replacement: ByteString): ByteString {
  return text.slice(0, valueStart) + replacement + text.slice(valueStart + value.length);
}
