import { formatBytes, formatCount, formatNumber } from '../../english/quantities.ts';
import { LINE_LIMIT } from '../../scanner.ts';
import { type Explanation, type LintRule, lineRule } from '../rule.ts';
import { isRule } from '../subject.ts';

export const pastSizeLimit: LintRule = {
  code: 'past-size-limit',
  severity: 'error',
  *find({ file, unread }) {
    const lost = unread.filter(({ field }) => field !== 'none');
    if (!lost[0]) return;
    const rules = lost.filter(isRule).length;
    const explain = (): Explanation => ({
      message: `The file is ${formatBytes(file.length)}, and passes the 500 KiB limit here.`,
      consequence: `Google stops reading, as any crawler may, and loses ${
        rules > 0 ? formatCount(rules, 'rule') : formatCount(lost.length, 'line')
      }.`,
      fix: 'Replace long lists of pages with a shared prefix or a wildcard, and put what matters most first.',
    });
    yield { line: lost[0].number, mild: rules === 0, explain };
  },
};

export const lineTooLong = lineRule({
  code: 'line-too-long',
  severity: 'warning',
  among: ({ lines }) => lines,
  test: ({ commentStart }) => commentStart > LINE_LIMIT,
  explain: ({ text }) => ({
    message: `The line is ${formatCount(text.length, 'byte')} long.`,
    consequence: `Google reads only the first ${formatNumber(LINE_LIMIT)}.`,
    fix: 'Shorten it, or restore the line breaks that it has lost.',
  }),
});
