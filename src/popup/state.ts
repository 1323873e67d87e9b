import { computed, signal } from '@preact/signals';
import { crawlableUrl } from '../core/address.ts';
import type { Crawler } from '../core/crawlers/crawler.ts';
import type { Site, Verdict } from '../core/site.ts';
import { parseHttpUrl } from '../core/url-path.ts';
import type { Tab } from '../platform/tabs.ts';
import { selectedCrawler } from '../ui/settings-state.ts';
import { SiteLoader } from '../ui/site-loader.ts';
import { AddressState } from './address-state.ts';

/** The tab that the popup was opened on. */
export const tab = signal<Tab>();
export const loader = new SiteLoader();
export const address = new AddressState((origin) => loader.open(origin));

/** The tab, for as long as the address is its own and not one that the user typed. */
export const shownTab = computed(() => {
  const url = parseHttpUrl(tab.value?.url ?? '');
  return url && crawlableUrl(url) === address.url.value ? tab.value : undefined;
});

export interface Answer {
  readonly site: Site;
  readonly url: string;
  readonly crawler: Crawler;
  readonly verdict: Verdict;
}

export const answer = computed((): Answer | undefined => {
  const site = loader.site.value;
  const url = address.url.value;
  const crawler = selectedCrawler.value;
  return site && url !== undefined ? { site, url, crawler, verdict: site.verdict(url, crawler) } : undefined;
});
