import { formOf } from '../../file-form.ts';
import type { Explanation, LintRule } from '../rule.ts';

const NO_RULES = 'Crawlers find no rules in it and may fetch everything.';

export const utf16: LintRule = {
  code: 'utf-16',
  severity: 'error',
  *find({ file }) {
    if (formOf(file) !== 'utf-16') return;
    const explain = (): Explanation => ({
      message: 'The file is saved as UTF-16.',
      consequence: NO_RULES,
      fix: 'Save it as UTF-8.',
    });
    yield { line: 1, explain };
  },
};

export const htmlPage: LintRule = {
  code: 'html-page',
  severity: 'error',
  *find({ file }) {
    if (formOf(file) !== 'html') return;
    const explain = (): Explanation => ({
      message: 'This is a web page, not a robots.txt file.',
      consequence: NO_RULES,
      fix: 'Serve plain text at /robots.txt, or answer 404.',
    });
    yield { line: 1, explain };
  },
};
