import type { GoalBoard } from './moves.ts';
import { highest, type Bits, type Pack } from './pack.ts';
import { FREE } from './play.ts';
import type { ShapeTable } from './shape-table.ts';
import { entryOf, Table, type Entry } from './table.ts';

/** Files each position under the loosest key that its promises allow. */
export class GoalTable {
  private readonly exact = new Table();
  /** Where to `set` the position last looked up, and under which key. */
  store: Table = this.exact;
  first = 0;
  second = 0;
  question = 0;

  constructor(private readonly shapes: ShapeTable) {}

  lookUp({ pack, hands, roles, need, spare, gives, takes, tricks }: GoalBoard, leader: number): Entry {
    const { exact, shapes } = this;
    const who = roles.tries | (roles.keeps << 3) | ((roles.side & 1) << 6) | ((highest(roles.uncounted) + 1) << 7);
    const asked = leader | (who << 2) | (Math.min(gives, tricks) << 11);
    if (need > 0 && spare === FREE && takes >= tricks && pack.trumps !== 0) {
      const known = shapes.lookUp(hands, pack.kind, asked, FREE);
      this.store = shapes;
      this.first = shapes.first;
      this.second = shapes.second;
      this.question = shapes.question;
      return known;
    }
    const one = hands[0]! | hands[1]!;
    const two = hands[0]! | hands[2]!;
    const onlyTricks = need === 0 && spare === FREE;
    this.store = exact;
    this.first = onlyTricks ? closeRanks(pack, one, one | two) : one;
    this.second = onlyTricks ? closeRanks(pack, two, one | two) : two;
    this.question = asked | (pack.kind << 15) | (Math.min(takes, tricks) << 17) | (spare << 21) | (+(need === 0) << 28);
    return exact.get(this.first, this.second, this.question) || entryOf(0, FREE, tricks);
  }
}

/** Moves the cards of `set` down over the gaps in `live`, suit by suit. Where only tricks count, only order does. */
function closeRanks(pack: Pack, set: Bits, live: Bits): Bits {
  let closed = 0;
  for (let rest = live; rest !== 0;) {
    const suit = pack.suit[highest(rest)]!;
    for (let cards = rest & suit, bit = suit & -suit; cards !== 0; cards &= cards - 1, bit <<= 1) {
      if (cards & -cards & set) closed |= bit;
    }
    rest &= ~suit;
  }
  return closed;
}
