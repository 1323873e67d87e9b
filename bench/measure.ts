import { GCProfiler, getHeapStatistics } from 'node:v8';

/** Returns what it made, so that the compiler cannot leave the work out. */
export type Work = () => unknown;

/** On a busy machine the processor's time is steadier than the wall clock's. */
export const CLOCK = process.env.BENCH_CLOCK === 'cpu' ? 'processor time' : 'wall clock';

const ROUNDS = 7;
/** Quick work is repeated until a round lasts this many milliseconds. */
const ROUND_TIME = 100;

const kept: unknown[] = [];

/** In milliseconds. */
export function now(): number {
  if (CLOCK === 'wall clock') return performance.now();
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] as number;
}

async function timeRound(work: Work): Promise<number> {
  const start = now();
  let runs = 0;
  let elapsed = 0;
  for (let batch = 1; elapsed < ROUND_TIME; batch = Math.ceil(runs / 2)) {
    for (let run = 0; run < batch; run++) {
      kept[0] = work();
      if (kept[0] instanceof Promise) kept[0] = await kept[0];
    }
    runs += batch;
    elapsed = now() - start;
  }
  return elapsed / runs;
}

/** The median milliseconds of each work. They take turns, so that a slow spell of the machine falls on all alike. */
export async function race<const Works extends readonly Work[]>(
  works: Works,
  rounds = ROUNDS,
): Promise<{ [Index in keyof Works]: number }> {
  const lanes = works.map((work) => ({ work, times: [] as number[] }));
  for (let round = 0; round <= rounds; round++) {
    for (const { work, times } of lanes) times.push(await timeRound(work));
  }
  // The first round only warms up.
  return lanes.map(({ times }) => median(times.slice(1))) as { [Index in keyof Works]: number };
}

/** The bytes that a work allocates, garbage included, which is a ceiling on what it holds at any moment. */
export async function allocation(work: Work): Promise<number> {
  const inUse = (): number => getHeapStatistics().used_heap_size + getHeapStatistics().external_memory;
  const profiler = new GCProfiler();
  profiler.start();
  const before = inUse();
  kept[0] = await work();
  let bytes = inUse() - before;
  for (const { beforeGC, afterGC } of profiler.stop().statistics) {
    bytes += beforeGC.heapStatistics.usedHeapSize + beforeGC.heapStatistics.externalMemory;
    bytes -= afterGC.heapStatistics.usedHeapSize + afterGC.heapStatistics.externalMemory;
  }
  return bytes;
}
