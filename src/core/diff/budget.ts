/** One unit is about one search for a piece of a pattern in a short path. */
export const COMPARISON_BUDGET = 40_000_000;

/** Counts work, not time, so that the same files always give the same answer. */
export class Budget {
  #left: number;
  readonly #parent: Budget | undefined;

  /** Whatever is spent here is also taken from `parent`. */
  constructor(units: number, parent?: Budget) {
    this.#left = units;
    this.#parent = parent;
  }

  get exhausted(): boolean {
    return this.#left < 0 || this.#parent?.exhausted === true;
  }

  /** False once the budget has run out. */
  spend(units: number): boolean {
    this.#left -= units;
    this.#parent?.spend(units);
    return !this.exhausted;
  }
}
