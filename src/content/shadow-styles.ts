import { MARK } from './mark.ts';

/**
 * Chromium applies a user style sheet inside shadow trees, but does not restyle them when an attribute changes unless
 * one of their own sheets mentions it. This sheet does that, and draws nothing. Firefox has no such need.
 */
let reminder: CSSStyleSheet | undefined;

function needsReminder(tree: ParentNode): tree is ShadowRoot {
  return tree instanceof ShadowRoot && !CSS.supports('-moz-appearance', 'none');
}

export function keepRestyled(tree: ParentNode): void {
  if (!needsReminder(tree)) return;
  if (!reminder) {
    reminder = new CSSStyleSheet();
    reminder.replaceSync(`a, area, [${MARK}] { --${MARK}: 1 }`);
  }
  if (!tree.adoptedStyleSheets.includes(reminder)) tree.adoptedStyleSheets.push(reminder);
}

export function stopRestyling(tree: ParentNode): void {
  if (needsReminder(tree)) tree.adoptedStyleSheets = tree.adoptedStyleSheets.filter((sheet) => sheet !== reminder);
}
