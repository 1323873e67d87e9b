/** Wraps an action that removes its own control, which would otherwise send the keyboard back to the top of the page. */
export function keepFocusInPanel<Values extends unknown[]>(
  action: (...values: Values) => void,
): (...values: Values) => void {
  return (...values) => {
    document.getElementById('tab-panel')?.focus();
    action(...values);
  };
}
