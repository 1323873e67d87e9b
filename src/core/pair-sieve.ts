const SLOTS = 4096;

/** The path that last held each pair, as a count of paths, so that nothing needs clearing between them. */
const lastSeen = new Float64Array(SLOTS + 1);
let pathCount = 0;

/** A slot that every path fills, for patterns with no pair to look for. */
const ANY = SLOTS;

function slotAt(text: string, index: number): number {
  return ((text.charCodeAt(index) << 5) ^ text.charCodeAt(index + 1)) & (SLOTS - 1);
}

/**
 * Rules out most patterns that share a prefix without searching the path for each. A path can match only if it holds
 * the first and last pair of characters of the pattern's longest piece, and one pass notes all the pairs that it holds.
 */
export class PairSieve {
  readonly #slots: Uint16Array;

  /** Each item is the literal pieces of one pattern, after its prefix. */
  constructor(patterns: readonly (readonly string[])[]) {
    this.#slots = Uint16Array.from(
      patterns.flatMap((pieces) => {
        const longest = pieces.reduce((best, piece) => (piece.length > best.length ? piece : best), '');
        return longest.length < 2 ? [ANY, ANY] : [slotAt(longest, 0), slotAt(longest, longest.length - 2)];
      }),
    );
  }

  /** Makes `path` the one that `next` answers for. */
  load(path: string): void {
    lastSeen[ANY] = ++pathCount;
    for (let index = path.length - 2; index >= 0; index--) lastSeen[slotAt(path, index)] = pathCount;
  }

  /** The first pattern at or after `from` that may match, or the number of patterns. */
  next(from: number): number {
    const slots = this.#slots;
    let at = from * 2;
    while (
      at < slots.length &&
      (lastSeen[slots[at] as number] !== pathCount || lastSeen[slots[at + 1] as number] !== pathCount)
    )
      at += 2;
    return at >> 1;
  }
}
