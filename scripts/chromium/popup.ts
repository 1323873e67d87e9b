import type { Page } from 'puppeteer-core';

/** Clicks the extension's real toolbar button on a page, and returns the popup that opens. */
export async function clickToolbarButton(page: Page, extensionId: string, onClick?: () => void): Promise<Page> {
  const browser = page.browser();
  const extension = (await browser.extensions()).get(extensionId);
  if (!extension) throw new Error('The extension is not installed.');
  const earlier = new Set(browser.targets());
  await page.bringToFront();
  onClick?.();
  const [target] = await Promise.all([
    browser.waitForTarget(
      (found) =>
        !earlier.has(found) &&
        found.url().startsWith(`chrome-extension://${extensionId}/`) &&
        found.url().endsWith('.html'),
    ),
    page.triggerExtensionAction(extension),
  ]);
  return target.asPage();
}

/** Resolves once the card holds a verdict, or says why there is none. */
export async function cardSettled(popup: Page): Promise<void> {
  await popup.waitForFunction("document.querySelector('.verdict') && !document.querySelector('.verdict-waiting')", {
    polling: 20,
  });
}
