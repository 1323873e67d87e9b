import type { Dialect } from './dialects/dialect.ts';
import { RuleIndex } from './rule-index.ts';
import type { Rule } from './types.ts';

/** Some rules, indexed on first use under each spelling that their dialect accepts. */
export class RuleSet {
  readonly #dialect: Dialect;
  #index: RuleIndex | undefined;
  #respelledIndex: RuleIndex | undefined;

  constructor(
    readonly rules: readonly Rule[],
    dialect: Dialect,
  ) {
    this.#dialect = dialect;
  }

  /** The strongest of `rival` and the rules that match a normalised path. */
  best(path: string, rival?: Rule): Rule | undefined {
    const best = this.#plain().best(path, rival);
    const second = this.#secondSpelling(path);
    return second ? second.index.best(second.path, best) : best;
  }

  all(path: string): Rule[] {
    const second = this.#secondSpelling(path);
    return [...new Set([...this.#plain().all(path), ...(second?.index.all(second.path) ?? [])])];
  }

  #plain(): RuleIndex {
    this.#index ??= new RuleIndex(this.rules);
    return this.#index;
  }

  #secondSpelling(path: string): { index: RuleIndex; path: string } | undefined {
    const respell = this.#dialect.respellQuery;
    if (!respell || !path.includes('?')) return undefined;
    this.#respelledIndex ??= this.rules.some(({ pattern }) => respell(pattern) !== pattern)
      ? new RuleIndex(this.rules, respell)
      : this.#plain();
    const respelled = respell(path);
    if (respelled === path && this.#respelledIndex === this.#index) return undefined;
    return { index: this.#respelledIndex, path: respelled };
  }
}
