import type { MarkName } from '../core/signals/page-reader.ts';

export const MARK: MarkName = 'data-robots-lens';
