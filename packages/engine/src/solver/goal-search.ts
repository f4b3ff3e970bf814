import { spend, type Budget } from '../budget.ts';
import { BROKEN, foregoneBound } from './goal-bounds.ts';
import { listMoves } from './goal-moves.ts';
import { wishesOf } from './goal-order.ts';
import { GoalTable } from './goal-table.ts';
import { HAND, remember, type GoalBoard } from './moves.ts';
import { pointsIn, type Pack } from './pack.ts';
import {
  cardsLeft,
  FREE,
  holderOf,
  isAmong,
  seatAfter,
  seatToPlay,
  tricksLeft,
  type Play,
  type Roles,
} from './play.ts';
import type { ShapeTable } from './shape-table.ts';
import { entryOf, lowerOf, upperOf } from './table.ts';

/** Budget nodes for one card played. */
const CARD_COST = 4;

/**
 * A search for any goal and any roles. It answers with a bound on the counted points that the side can take while it
 * keeps its other promises: one of at least `need` is a lower bound, any other an upper bound.
 */
export class GoalSearch implements GoalBoard {
  need = 0;
  spare = 0;
  gives = 0;
  takes = 0;
  pack!: Pack;
  roles!: Roles;
  counted = 0;
  wishes = 0;
  tricks = 0;
  readonly hands = new Int32Array(3);
  readonly moves = new Int32Array(36 * HAND);
  readonly history = new Int32Array(96);
  private readonly table: GoalTable;

  constructor(
    shapes: ShapeTable,
    private readonly budget: Budget,
  ) {
    this.table = new GoalTable(shapes);
  }

  reaches(play: Play): boolean {
    const { pack, roles, trick, leader } = play;
    const need = Math.max(play.need, 0);
    this.pack = pack;
    this.roles = roles;
    this.counted = play.counted;
    this.need = need;
    this.spare = play.spare >= pointsIn(pack, cardsLeft(play)) ? FREE : play.spare;
    this.gives = play.gives;
    this.takes = play.takes;
    this.tricks = tricksLeft(play);
    this.wishes = wishesOf(roles, play, this.tricks);
    this.hands.set(play.hands);
    if (trick.length === 0) return this.startTrick(leader) >= need;
    const place = holderOf(pack, trick);
    const cards = trick.reduce((set, card) => set | (1 << card), 0);
    return this.turn(seatToPlay(play), trick.length, cards, trick[0]!, trick[place]!, (leader + place) % 3) >= need;
  }

  private startTrick(leader: number): number {
    const { table, need, tricks } = this;
    if (this.spare < 0 || this.gives < 0 || this.takes < 0) return BROKEN;
    if (tricks === 0) return 0;
    const foregone = foregoneBound(this, leader);
    if (foregone !== undefined) return foregone;
    if (tricks === 1) return this.turn(leader, 0, 0, 0, 0, 0);

    const known = table.lookUp(this, leader);
    const { store, first, second, question } = table;
    const lower = lowerOf(known);
    const upper = upperOf(known);
    if (need === 0) {
      // The table holds 1 for promises kept. Cards are then chosen without regard to points, so no bound above 0 holds.
      if (lower === upper) return lower === 1 ? 0 : BROKEN;
      const kept = Number(this.turn(leader, 0, 0, 0, 0, 0) >= 0);
      store.set(first, second, question, entryOf(kept, kept, tricks));
      return kept === 1 ? 0 : BROKEN;
    }
    if (lower >= need) return lower;
    if (upper < need) return upper;
    const bound = this.turn(leader, 0, 0, 0, 0, 0);
    const entry = bound >= need ? entryOf(bound, upper, tricks) : entryOf(lower, Math.max(bound, 0), tricks);
    store.set(first, second, question, entry);
    return bound;
  }

  /** `place` cards lie in the `trick`: `led` came first, and `top` holds it for the seat `holder`. */
  private turn(seat: number, place: number, trick: number, led: number, top: number, holder: number): number {
    const { pack, hands, moves, need } = this;
    const hand = hands[seat]!;
    const start = (3 * this.tricks - place) * HAND;
    const end = listMoves(this, start, seat, place, led, top, holder);
    const tries = isAmong(seat, this.roles.tries);
    let best = tries ? BROKEN : FREE;
    for (let at = start; at < end; at++) {
      const card = moves[at]! & 31;
      spend(this.budget, CARD_COST);
      const beats = place === 0 || (pack.above[top]! & (1 << card)) !== 0;
      const cards = trick | (1 << card);
      hands[seat] = hand ^ (1 << card);
      const value =
        place === 2
          ? this.endTrick(beats ? seat : holder, cards)
          : this.turn(seatAfter(seat), place + 1, cards, place ? led : card, beats ? card : top, beats ? seat : holder);
      hands[seat] = hand;
      if (value >= need === tries) {
        if (at > start) remember(this.history, seat, card, moves[start]! & 31);
        return value;
      }
      best = tries ? Math.max(best, value) : Math.min(best, value);
    }
    return best;
  }

  private endTrick(winner: number, cards: number): number {
    const { pack, need, spare, gives, takes, roles } = this;
    const isOwn = isAmong(winner, roles.side);
    const gain = isOwn ? pointsIn(pack, cards & this.counted) : 0;
    this.need = Math.max(need - gain, 0);
    if (isOwn) this.takes--;
    else if (spare !== FREE) this.spare -= pointsIn(pack, cards);
    if (!isAmong(winner, roles.keeps)) this.gives--;
    this.tricks--;
    const bound = this.startTrick(winner);
    this.tricks++;
    this.need = need;
    this.spare = spare;
    this.gives = gives;
    this.takes = takes;
    return bound < 0 ? BROKEN : gain + bound;
  }
}
