import { spend, type Budget } from '../budget.ts';
import { lastTwoTricks } from './last-tricks.ts';
import { HAND, remember, type Board } from './moves.ts';
import { pointsIn, type Pack } from './pack.ts';
import { cardsLeft, DECLARER, holderOf, seatAfter, seatBefore, seatToPlay, tricksLeft, type Play } from './play.ts';
import { listLeads } from './point-leads.ts';
import { listReplies } from './point-replies.ts';
import type { ShapeTable } from './shape-table.ts';
import { cashedCards, sureCards } from './sure-points.ts';
import { entryOf, lowerOf, upperOf } from './table.ts';

/** Budget nodes for one position. */
const NODE_COST = 4;

/** Sets this search's entries in the table apart: no other goal may give fifteen tricks. */
const POINT_RACE = 15 << 11;

/** With so many tricks left, it pays to look up every last card of a trick before searching any. */
const LOOK_AHEAD_TRICKS = 5;

/**
 * Does the declarer get `need` more card points? Every method answers with a bound on what he gets: one of at least
 * `need` is a lower bound, any other an upper bound. `total` is what is still to be had, the current trick included.
 */
export class PointSearch implements Board {
  pack!: Pack;
  readonly hands = new Int32Array(3);
  readonly moves = new Int32Array(36 * HAND);
  readonly history = new Int32Array(96);
  /** Beside each move that has failed: its bound. */
  private readonly bounds = new Int32Array(this.moves.length);
  private tricks = 0;
  private work = 0;

  constructor(
    private readonly table: ShapeTable,
    private readonly budget: Budget,
  ) {}

  bound(play: Play, need: number): number {
    const { pack, trick, leader } = play;
    this.pack = pack;
    this.hands.set(play.hands);
    this.tricks = tricksLeft(play);
    const total = pointsIn(pack, cardsLeft(play));
    const place = holderOf(pack, trick);
    const worth = trick.reduce((sum, card) => sum + pack.points[card]!, 0);
    const bound =
      trick.length === 0
        ? this.lead(leader, need, total)
        : trick.length === 1
          ? this.second(seatToPlay(play), trick[0]!, need, total)
          : this.third(seatToPlay(play), trick[0]!, trick[place]!, (leader + place) % 3, worth, need, total);
    this.pay();
    return bound;
  }

  private pay(): void {
    const { work } = this;
    this.work = 0;
    spend(this.budget, NODE_COST * work);
  }

  private lead(seat: number, need: number, total: number): number {
    if (need <= 0) return 0;
    if (need > total) return total;
    const { pack, hands, moves, table, tricks } = this;
    if (++this.work > 250) this.pay();
    if (tricks === 2) return lastTwoTricks(pack, hands, seat, need, total);
    const isDeclarer = seat === DECLARER;
    const known = table.lookUp(hands, pack.kind, POINT_RACE | seat, total);
    let lower = lowerOf(known);
    let upper = upperOf(known);
    if (lower >= need) return lower;
    if (upper < need) return upper;
    const { first, second, question } = table;
    const declarers = isDeclarer ? cashedCards(pack, hands, seat) : sureCards(pack, hands, true);
    lower = Math.max(lower, pointsIn(pack, declarers));
    if (lower >= need) return lower;
    const defenders = isDeclarer ? sureCards(pack, hands, false) : cashedCards(pack, hands, seat);
    upper = Math.min(upper, total - pointsIn(pack, defenders));
    if (upper < need) return upper;

    const hand = hands[seat]!;
    const start = 3 * tricks * HAND;
    const wanted = isDeclarer ? need : total - need + 1;
    const end = listLeads(this, start, seat, wanted, total);
    let best = isDeclarer ? 0 : total;
    for (let at = start; at < end; at++) {
      const card = moves[at]! & 31;
      let value = at === start ? -1 : this.boundFromRun(start, at, seat, card, need);
      if (value < 0) {
        hands[seat] = hand ^ (1 << card);
        value = this.second(seatAfter(seat), card, need, total);
        hands[seat] = hand;
      }
      if (value >= need === isDeclarer) {
        if (at > start) remember(this.history, seat, card, moves[start]! & 31);
        best = value;
        break;
      }
      this.bounds[at] = value;
      best = isDeclarer ? Math.max(best, value) : Math.min(best, value);
    }
    table.set(first, second, question, best >= need ? entryOf(best, upper, tricks) : entryOf(lower, best, tricks));
    return best;
  }

  private second(seat: number, led: number, need: number, total: number): number {
    const { pack, hands, moves } = this;
    const isDeclarer = seat === DECLARER;
    const leader = seatBefore(seat);
    const hand = hands[seat]!;
    const start = (3 * this.tricks - 1) * HAND;
    const wanted = isDeclarer ? need : total - need + 1;
    const end = listReplies(this, start, seat, wanted, total, false, led, led, leader, pack.points[led]!);
    this.work++;
    let best = isDeclarer ? 0 : total;
    for (let at = start; at < end; at++) {
      const card = moves[at]! & 31;
      let value = at === start ? -1 : this.boundFromRun(start, at, seat, led, need);
      if (value < 0) {
        const beats = (pack.above[led]! & (1 << card)) !== 0;
        const worth = pack.points[led]! + pack.points[card]!;
        hands[seat] = hand ^ (1 << card);
        value = this.third(seatAfter(seat), led, beats ? card : led, beats ? seat : leader, worth, need, total);
        hands[seat] = hand;
      }
      if (value >= need === isDeclarer) return value;
      this.bounds[at] = value;
      best = isDeclarer ? Math.max(best, value) : Math.min(best, value);
    }
    return best;
  }

  private third(
    seat: number,
    led: number,
    top: number,
    holder: number,
    worth: number,
    need: number,
    total: number,
  ): number {
    const { pack, hands, moves, tricks } = this;
    const isDeclarer = seat === DECLARER;
    const hand = hands[seat]!;
    const start = (3 * tricks - 2) * HAND;
    const wanted = isDeclarer ? need : total - need + 1;
    const end = listReplies(this, start, seat, wanted, total, true, led, top, holder, worth);
    this.work++;
    if (tricks >= LOOK_AHEAD_TRICKS) {
      for (let at = start + 1; at < end; at++) {
        const card = moves[at]! & 31;
        const winner = pack.above[top]! & (1 << card) ? seat : holder;
        const points = worth + pack.points[card]!;
        hands[seat] = hand ^ (1 << card);
        const known = this.table.lookUp(hands, pack.kind, POINT_RACE | winner, total - points);
        hands[seat] = hand;
        const value = (winner === DECLARER ? points : 0) + (isDeclarer ? lowerOf(known) : upperOf(known));
        if (value >= need === isDeclarer) return value;
      }
    }
    let best = isDeclarer ? 0 : total;
    for (let at = start; at < end; at++) {
      const card = moves[at]! & 31;
      const winner = pack.above[top]! & (1 << card) ? seat : holder;
      const points = worth + pack.points[card]!;
      const gain = winner === DECLARER ? points : 0;
      hands[seat] = hand ^ (1 << card);
      this.tricks = tricks - 1;
      const value = gain + this.lead(winner, need - gain, total - points);
      this.tricks = tricks;
      hands[seat] = hand;
      if (value >= need === isDeclarer) return value;
      best = isDeclarer ? Math.max(best, value) : Math.min(best, value);
    }
    return best;
  }

  /**
   * Two cards of one run differ in value by at most their points. So the move at `at` fails too if one before it failed
   * by more than that. Gives its bound then, and otherwise -1.
   */
  private boundFromRun(start: number, at: number, seat: number, led: number, need: number): number {
    const { pack, hands, moves } = this;
    const card = moves[at]! & 31;
    const dividers = (hands[seatAfter(seat)]! | hands[seatBefore(seat)]! | (1 << led)) & ~hands[seat]!;
    for (let earlier = start; earlier < at; earlier++) {
      const other = moves[earlier]! & 31;
      if (pack.suit[other] !== pack.suit[card] || ((-1 << card) ^ (-1 << other)) & dividers) continue;
      const gap = Math.abs(pack.points[card]! - pack.points[other]!);
      const bound = this.bounds[earlier]! + (seat === DECLARER ? gap : -gap);
      if (bound >= need !== (seat === DECLARER)) return bound;
    }
    return -1;
  }
}
