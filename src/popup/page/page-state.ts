import { computed } from '@preact/signals';
import type { PageFacts } from '../../core/signals/page-facts.ts';
import type { Tab } from '../../platform/tabs.ts';

/** What is known of the page at the address shown. Empty for a typed address. */
export const pageFacts = computed((): PageFacts => ({}));

/** The first paint waits for this. */
export async function loadPage(_tab: Tab): Promise<void> {}
