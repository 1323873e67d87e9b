import { computed, effect, signal } from '@preact/signals';
import { type Answer, answer } from '../state.ts';
import type { Finding } from './jobs.ts';
import { runJob } from './run-job.ts';

/** The latest comparison to finish, for the flag and the tab alike. It has no findings if the worker gave up. */
export const comparison = signal<{ readonly of: Answer; readonly findings: readonly Finding[] | undefined }>();

export const isCurrent = computed(() => comparison.value?.of === answer.value);

export function isLibrary({ dialect }: Finding): boolean {
  return dialect !== 'rfc9309' && dialect !== 'google';
}

effect(() => {
  const asked = answer.value;
  if (!asked) return;
  void runJob(asked.site, 'compare', { url: asked.url, crawler: asked.crawler }).then((findings) => {
    if (answer.peek() === asked) comparison.value = { of: asked, findings };
  });
});
