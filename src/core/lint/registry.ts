import type { LintRule } from './rule.ts';
import { htmlPage, utf16 } from './rules/form.ts';
import { pathWithoutSlash } from './rules/paths.ts';

/** The first of these to fire is the only finding: the lines of such a body mean nothing. */
export const FORM_RULES: readonly LintRule[] = [utf16, htmlPage];

export const CONTENT_RULES: readonly LintRule[] = [pathWithoutSlash];
