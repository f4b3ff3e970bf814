/** Per entry: two words for the cards, one for the question, one for what is known. */
const ENTRY = 4;
const BUCKET = 4 * ENTRY;
const FIRST_SIZE = 1 << 12;
/** 16 MB, and 4 MB more while the table grows to it. */
const LAST_SIZE = 1 << 22;

/** What is known of a position: two bounds of 0 to 127, a card to try first, and the tricks left. Never 0. */
export type Entry = number;

export const entryOf = (lower: number, upper: number, card: number, tricks: number): Entry =>
  lower | (upper << 7) | (card << 14) | (tricks << 19);
export const lowerOf = (entry: Entry): number => entry & 127;
export const upperOf = (entry: Entry): number => (entry >> 7) & 127;
export const cardOf = (entry: Entry): number => (entry >> 14) & 31;

/**
 * Positions at the start of a trick. The key says where each card lies, so no two positions are ever confused, in one
 * deal or across deals. It starts at 16 KB and grows with use.
 */
export class Table {
  private words = new Int32Array(FIRST_SIZE);
  private used = 0;

  /** `first` and `second` are the declarer's cards together with either defender's. Gives 0 if nothing is known. */
  get(first: number, second: number, question: number): Entry {
    const words = this.words;
    const start = bucketOf(first, second, question) & (words.length - BUCKET);
    for (let at = start; at < start + BUCKET; at += ENTRY) {
      if (words[at] === first && words[at + 1] === second && words[at + 2] === question) return words[at + 3]!;
    }
    return 0;
  }

  set(first: number, second: number, question: number, entry: Entry): void {
    const words = this.words;
    const start = bucketOf(first, second, question) & (words.length - BUCKET);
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

  private grow(): void {
    const old = this.words;
    this.words = new Int32Array(4 * old.length);
    this.used = 0;
    for (let at = 0; at < old.length; at += ENTRY) {
      if (old[at + 3] !== 0) this.set(old[at]!, old[at + 1]!, old[at + 2]!, old[at + 3]!);
    }
  }
}

function bucketOf(first: number, second: number, question: number): number {
  const mixed = Math.imul(first ^ (first >>> 15), 0x9e3779b1) ^ Math.imul(second ^ (second >>> 13), 0x85ebca6b);
  const hash = Math.imul((mixed ^ (mixed >>> 16)) + question, 0xc2b2ae35);
  return hash ^ (hash >>> 14);
}
