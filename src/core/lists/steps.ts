/** Long work that pauses now and then to give the share that is done, so that its caller can show it or stop. */
export type Steps<Result> = Generator<number, Result, void>;

export function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
