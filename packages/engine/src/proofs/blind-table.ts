import type { Budget } from '../budget.ts';
import type { Bits, Pack } from '../solver/pack.ts';
import { OUT } from './box.ts';

/** Per entry: four words for the cards, two for the question, one for what is known. */
const KEY = 6;
const ENTRY = 7;
const FIRST_ENTRIES = 1 << 6;
/** 3.5 MB, and a quarter more while the table grows to it. */
const LAST_ENTRIES = 1 << 17;

/** What the blind search has found at the start of a trick. Keys are stored whole, so no two are ever confused. */
export class BlindTable {
  private words = new Int32Array(ENTRY * FIRST_ENTRIES);
  private entries = FIRST_ENTRIES;
  private used = 0;
  /** One key for each number of tricks left, so that it is still there when the search returns. */
  private readonly keys = new Int32Array(KEY * 13);

  /** Gives 0 if nothing is known. First the gaps below `movable` cards are closed. */
  get(tricks: number, may: Int32Array, movable: Bits, question: number, points: number): number {
    const { keys } = this;
    const start = KEY * tricks;
    let [a, b, c] = [may[0]!, may[1]!, may[2]!];
    let out = may[OUT]!;
    for (let moving; (moving = (a | b | c | out) & (~(a | b | c | out) << 1) & movable) !== 0;) {
      a = (a & ~moving) | ((a & moving) >>> 1);
      b = (b & ~moving) | ((b & moving) >>> 1);
      c = (c & ~moving) | ((c & moving) >>> 1);
      out = (out & ~moving) | ((out & moving) >>> 1);
    }
    keys[start] = a;
    keys[start + 1] = b;
    keys[start + 2] = c;
    keys[start + 3] = out;
    keys[start + 4] = (question << 4) | tricks;
    keys[start + 5] = points;
    const slot = this.slotOf(keys, start);
    return this.holds(slot, keys, start) ? this.words[slot + KEY]! : 0;
  }

  /** For the key of the last `get` with so many tricks. */
  set(tricks: number, known: number): void {
    this.put(this.keys, KEY * tricks, known);
    if (this.entries === LAST_ENTRIES || ++this.used * 2 < this.entries) return;
    const old = this.words;
    this.entries = Math.min(8 * this.entries, LAST_ENTRIES);
    this.words = new Int32Array(ENTRY * this.entries);
    for (let at = 0; at < old.length; at += ENTRY) if (old[at + KEY] !== 0) this.put(old, at, old[at + KEY]!);
  }

  private put(keys: Int32Array, start: number, known: number): void {
    const slot = this.slotOf(keys, start);
    for (let word = 0; word < KEY; word++) this.words[slot + word] = keys[start + word]!;
    this.words[slot + KEY] = known;
  }

  /** Of two places, the one with this key, or else the one with fewer tricks, which is cheaper to find again. */
  private slotOf(keys: Int32Array, start: number): number {
    let hash = 0;
    for (let word = 0; word < KEY; word++) {
      hash = Math.imul(hash ^ keys[start + word]!, 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    const first = ENTRY * (hash & (this.entries - 2));
    const second = first + ENTRY;
    if (this.holds(first, keys, start)) return first;
    return this.holds(second, keys, start) || (this.words[second + 4]! & 15) < (this.words[first + 4]! & 15)
      ? second
      : first;
  }

  private holds(slot: number, keys: Int32Array, start: number): boolean {
    for (let word = 0; word < KEY; word++) if (this.words[slot + word] !== keys[start + word]) return false;
    return true;
  }
}

const tables = new WeakMap<Budget, BlindTable>();

/** One for each scenario, whose rules often ask nearly the same question again. */
export function tableFor(budget: Budget): BlindTable {
  if (!tables.has(budget)) tables.set(budget, new BlindTable());
  return tables.get(budget)!;
}

/** The cards that can take the place of the next lower one. */
export function movableIn({ suit, points }: Pack, withPoints: boolean): Bits {
  const isMovable = (card: number): boolean =>
    suit[card] === suit[card - 1] && (!withPoints || points[card] === points[card - 1]);
  return suit.reduce((set, _, card) => (isMovable(card) ? set | (1 << card) : set), 0);
}
