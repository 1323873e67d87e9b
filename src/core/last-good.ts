import { isSettled } from './freshness.ts';
import { type Snapshot, situationOf } from './snapshot.ts';

/** Carries the last good file along for as long as the site fails to give a new answer. */
export function withLastGood(next: Snapshot, previous: Snapshot | undefined): Snapshot {
  if (!previous || isSettled(next)) return next;
  const { body, fetchedAt } = previous;
  const lastGood = situationOf(previous) === 'file' ? { body, fetchedAt } : previous.lastGood;
  return lastGood ? { ...next, lastGood } : next;
}
