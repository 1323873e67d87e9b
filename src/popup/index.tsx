import '../ui/base.css';
import { render } from 'preact';
import { activeTab } from '../platform/tabs.ts';
import { loadSettings } from '../ui/settings-state.ts';
import { loadPage } from './page/page-state.ts';
import { Popup } from './popup.tsx';
import { address, loader, tab } from './state.ts';

/** `?url=` checks an address that no tab is showing. */
async function openAddress(): Promise<void> {
  const asked = new URLSearchParams(location.search).get('url');
  const current = await activeTab();
  loader.isPrivate = current?.isPrivate ?? true;
  tab.value = asked === null ? current : undefined;
  await Promise.all([address.set(asked ?? current?.url ?? ''), tab.value && loadPage(tab.value)]);
}

// Drawing only now means that a cached verdict is the first thing painted.
Promise.all([loadSettings(), openAddress()]).finally(() => render(<Popup />, document.body));
