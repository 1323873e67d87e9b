import browser, { type Tabs } from 'webextension-polyfill';

export interface Tab {
  readonly id: number;
  /** Empty where the browser does not show it, as on its own pages. */
  readonly url: string;
  readonly active: boolean;
  readonly isPrivate: boolean;
}

function tabOf({ id = -1, url = '', active, incognito }: Tabs.Tab): Tab {
  return { id, url, active, isPrivate: incognito };
}

export async function activeTab(): Promise<Tab | undefined> {
  const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
  return tab && tabOf(tab);
}

export async function allTabs(): Promise<Tab[]> {
  return (await browser.tabs.query({})).map(tabOf);
}

/** Undefined once the tab has closed. */
export function findTab(id: number): Promise<Tab | undefined> {
  return browser.tabs.get(id).then(tabOf, () => undefined);
}

/** Hears of navigations, reloads and pushState. */
export function onTabNavigated(listener: (tab: Tab) => void): void {
  browser.tabs.onUpdated.addListener((_id, { url, status }, tab) => {
    if (url !== undefined || status !== undefined) listener(tabOf(tab));
  });
}

export function onTabActivated(listener: (id: number) => void): void {
  browser.tabs.onActivated.addListener(({ tabId }) => listener(tabId));
}

export function onTabClosed(listener: (id: number) => void): void {
  browser.tabs.onRemoved.addListener(listener);
}

/** Runs once when the browser starts, and when the extension is installed or updated. */
export function onStarted(listener: () => void): void {
  browser.runtime.onStartup.addListener(listener);
  browser.runtime.onInstalled.addListener(listener);
}
