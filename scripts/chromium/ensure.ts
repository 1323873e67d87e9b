import { fail } from '../fail.ts';
import { obtainChromium } from './obtain.ts';

// Once, before test files race to install a browser each.
await obtainChromium().catch(fail);
