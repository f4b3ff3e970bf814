// Two positions have one shape if, suit by suit and from the top down, their cards lie in the same hands. The same
// play then wins the same tricks in both, and they differ only in points. So a bound on one is a bound on the other,
// once the points by which its cards may fall short are taken off. This spares three in five nodes.
import { BUCKET, ENTRY, entryOf, lowerOf, Table, upperOf, type Entry } from './table.ts';

/** By a suit's seven bits of two sets, side by side: the same with every gap closed. */
const CLOSED = new Int16Array(1 << 14);
for (let both = 1; both < CLOSED.length; both++) {
  const bottom = both & 0b1_0000001;
  const rest = CLOSED[(both >> 1) & ~64]!;
  CLOSED[both] = bottom === 0 ? rest : (rest << 1) | bottom;
}

const closedAt = (first: number, second: number, bit: number): number =>
  CLOSED[((first >>> bit) & 127) | (((second >>> bit) & 127) << 7)]!;

/** Ace, ten, king and queen of each suit, four bits a suit. Jacks are all worth the same, and the rest nothing. */
const honoursIn = (set: number): number =>
  ((set >> 3) & 0xf) | ((set >> 6) & 0xf0) | ((set >> 9) & 0xf00) | ((set >> 12) & 0xf000);
const HONOURS = 0xffff;

const pointsOfHonours = (honours: number): number[] => [11, 10, 4, 3].filter((_, rank) => honours & (8 >> rank));

/** By two sets of a suit's honours: how much the second lacks, card for card from the top. */
const SHORTFALL = Int32Array.from({ length: 256 }, (_, both) => {
  const poorer = pointsOfHonours(both & 15);
  return pointsOfHonours(both >> 4).reduce((sum, points, rank) => sum + Math.max(0, points - (poorer[rank] ?? 0)), 0);
});

const shortfall = (from: number, to: number): number =>
  SHORTFALL[((from << 4) & 0xf0) | (to & 15)]! +
  SHORTFALL[(from & 0xf0) | ((to >> 4) & 15)]! +
  SHORTFALL[((from >> 4) & 0xf0) | ((to >> 8) & 15)]! +
  SHORTFALL[((from >> 8) & 0xf0) | ((to >> 12) & 15)]!;

/** Bounds on a side's points to come, in suit games and Grand. */
export class ShapeTable extends Table {
  /** The key of the position last looked up, under which to `set` it. */
  first = 0;
  second = 0;
  question = 0;

  constructor() {
    super(~HONOURS);
  }

  /** The best bounds that positions of this shape give, within 0 and `total`. `asked` is 15 bits for leader and goal. */
  lookUp(hands: Int32Array, kind: number, asked: number, total: number): Entry {
    const one = hands[0]! | hands[1]!;
    const two = hands[0]! | hands[2]!;
    const jacks = closedAt(one, two, 28);
    const first = closedAt(one, two, 0) | (closedAt(one, two, 7) << 14) | (jacks << 28);
    const second = closedAt(one, two, 14) | (closedAt(one, two, 21) << 14) | ((jacks >> 7) << 28);
    const question = honoursIn(one | two) | (kind << 16) | (asked << 17);
    this.first = first;
    this.second = second;
    this.question = question;

    const words = this.words;
    const start = this.bucketOf(first, second, question);
    let lower = 0;
    let upper = total;
    for (let at = start; at < start + BUCKET; at += ENTRY) {
      const other = words[at + 2]!;
      if (words[at] !== first || words[at + 1] !== second || (other ^ question) & ~HONOURS) continue;
      const entry = words[at + 3]!;
      lower = Math.max(lower, lowerOf(entry) - shortfall(other, question));
      upper = Math.min(upper, upperOf(entry) + shortfall(question, other));
    }
    return entryOf(lower, upper, 0);
  }
}
