import type { LinkTag, MetaTag, PageContent } from '../core/signals/page-facts.ts';
import { withoutFragment } from './address.ts';

const MAX_TAGS = 1000;
const MAX_VALUE_LENGTH = 8192;

function placeOf(element: Element): { inBody?: true } {
  return element.closest('head') ? {} : { inBody: true };
}

function metaTag(element: Element): MetaTag {
  const name = element.getAttribute('name') ?? '';
  const value = element.getAttribute('content') ?? '';
  return {
    name: name.trim().toLowerCase().slice(0, MAX_VALUE_LENGTH),
    value: value.slice(0, MAX_VALUE_LENGTH),
    ...placeOf(element),
  };
}

function linkTag(element: Element): LinkTag {
  const href = element.getAttribute('href') ?? '';
  const type = element.getAttribute('type')?.slice(0, MAX_VALUE_LENGTH);
  return { href: href.slice(0, MAX_VALUE_LENGTH), ...(type && { type }), ...placeOf(element) };
}

/** The status belongs to the address that was loaded, which `pushState` may since have replaced. */
function loadOf(url: string): Pick<PageContent, 'status' | 'workerLoadAt'> {
  const [entry] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (!entry || withoutFragment(entry.name) !== url) return {};
  return {
    ...(entry.responseStatus > 0 && { status: entry.responseStatus }),
    ...(entry.workerStart > 0 && { workerLoadAt: performance.timeOrigin }),
  };
}

export function readTags(): PageContent {
  const url = withoutFragment(location.href);
  let cut = false;
  const find = (selector: string): Element[] => {
    const found = [...document.querySelectorAll(selector)];
    cut ||= found.length > MAX_TAGS;
    return found.slice(0, MAX_TAGS);
  };
  const tags = {
    metas: find('meta[name][content]').map(metaTag),
    canonicals: find('link[rel~="canonical" i][href]').map(linkTag),
    licenses: find('link[rel~="license" i][href]').map(linkTag),
  };
  const { baseURI: baseUrl, contentType } = document;
  return { url, baseUrl, contentType, ...loadOf(url), ...tags, ...(cut ? { cut } : {}) };
}
