/** Per entry: two words for the cards, one for the question, one for what is known. */
export const ENTRY = 4;
export const BUCKET = 4 * ENTRY;
const FIRST_SIZE = 1 << 11;
/** 8 MB, and 2 MB more while a table grows to it. */
const LAST_SIZE = 1 << 21;

/** What is known of a position: two bounds of 0 to 127, and the tricks left. Never 0. */
export type Entry = number;

export const entryOf = (lower: number, upper: number, tricks: number): Entry => lower | (upper << 7) | (tricks << 14);
export const lowerOf = (entry: Entry): number => entry & 127;
export const upperOf = (entry: Entry): number => (entry >> 7) & 127;

/**
 * Positions at the start of a trick. The whole key is stored, so no two positions are ever confused, in one deal or
 * across deals. It starts at 8 KB and grows with use.
 */
export class Table {
  protected words = new Int32Array(FIRST_SIZE);
  private used = 0;

  /** Questions that agree in the bits of `hashed` share a bucket. */
  constructor(private readonly hashed: number = -1) {}

  /** `first` and `second` are the declarer's cards together with either defender's. Gives 0 if nothing is known. */
  get(first: number, second: number, question: number): Entry {
    const words = this.words;
    const start = this.bucketOf(first, second, question);
    for (let at = start; at < start + BUCKET; at += ENTRY) {
      if (words[at] === first && words[at + 1] === second && words[at + 2] === question) return words[at + 3]!;
    }
    return 0;
  }

  set(first: number, second: number, question: number, entry: Entry): void {
    const words = this.words;
    const start = this.bucketOf(first, second, question);
    let slot = start;
    for (let at = start; at < start + BUCKET; at += ENTRY) {
      if (words[at] === first && words[at + 1] === second && words[at + 2] === question) {
        words[at + 3] = entry;
        return;
      }
      // The tricks left are an entry's highest bits, so the one that is cheapest to find again gives way.
      if (words[at + 3]! < words[slot + 3]!) slot = at;
    }
    words[slot] = first;
    words[slot + 1] = second;
    words[slot + 2] = question;
    words[slot + 3] = entry;
    if (words.length < LAST_SIZE && ++this.used * 2 * ENTRY > words.length) this.grow();
  }

  protected bucketOf(first: number, second: number, question: number): number {
    const mixed = Math.imul(first ^ (first >>> 15), 0x9e3779b1) ^ Math.imul(second ^ (second >>> 13), 0x85ebca6b);
    const hash = Math.imul((mixed ^ (mixed >>> 16)) + (question & this.hashed), 0xc2b2ae35);
    return (hash ^ (hash >>> 14)) & (this.words.length - BUCKET);
  }

  private grow(): void {
    const old = this.words;
    this.words = new Int32Array(4 * old.length);
    this.used = 0;
    for (let at = 0; at < old.length; at += ENTRY) {
      if (old[at + 3] !== 0) this.set(old[at]!, old[at + 1]!, old[at + 2]!, old[at + 3]!);
    }
  }
}
