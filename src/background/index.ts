import { serveCache } from './cache.ts';
import { watchTabs } from './icon.ts';
import { serveLaunches } from './launches.ts';

serveCache();
serveLaunches();
watchTabs();
