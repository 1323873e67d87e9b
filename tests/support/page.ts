import axe from 'axe-core';
import { expect } from 'vitest';

/** The visible text of the first match, on one line. Empty when there is none. */
export function textOf(page, selector = 'body') {
  return page.evaluate((found) => document.querySelector(found)?.innerText.replace(/\s+/g, ' ').trim() ?? '', selector);
}

export function textsOf(page, selector) {
  return page.$$eval(selector, (elements) => elements.map(({ innerText }) => innerText.replace(/\s+/g, ' ').trim()));
}

/** As in `await expectText(popup, PANEL).toContain('…')`, which retries until it holds. */
export function expectText(page, selector = 'body') {
  return expect.poll(() => textOf(page, selector));
}

export const STATUS = '[role="status"]';
export const PANEL = '[role="tabpanel"]';

/** Clicks, with the mouse, the control whose label or text is `name`, or else begins with it. */
export async function press(page, name) {
  const control = await page.waitForFunction(
    (wanted) => {
      const controls = [...document.querySelectorAll('button:enabled, a, summary, input:enabled, label')];
      const nameOf = (element) => (element.getAttribute('aria-label') ?? element.innerText).trim();
      return (
        controls.find((each) => nameOf(each) === wanted) ?? controls.find((each) => nameOf(each).startsWith(wanted))
      );
    },
    { polling: 20, timeout: 20_000 },
    name,
  );
  await control.click();
}

/** Replaces a field's text, as a paste would. */
export async function fill(page, selector, text) {
  await page.waitForSelector(selector);
  await page.$eval(selector, (field) => {
    field.focus();
    field.select();
  });
  await (text === '' ? page.keyboard.press('Backspace') : page.keyboard.sendCharacter(text));
}

function setTheme(page, value) {
  return page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
}

/** Runs axe on the page as it stands, in both themes. */
export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  for (const theme of ['dark', 'light']) {
    await setTheme(page, theme);
    const { violations } = await page.evaluate('axe.run()');
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => ({ theme, id, html, failureSummary })),
    );
    expect(found).toEqual([]);
  }
}

/** Reads what the next Copy puts on the clipboard, which a headless browser does not let a popup read back. */
export async function copiedBy(page, name) {
  await page.evaluate(() => {
    const write = navigator.clipboard.writeText.bind(navigator.clipboard);
    window.copied = new Promise((resolve) => {
      navigator.clipboard.writeText = (text) => write(text).finally(() => resolve(text));
    });
  });
  await press(page, name);
  return page.evaluate('window.copied');
}
