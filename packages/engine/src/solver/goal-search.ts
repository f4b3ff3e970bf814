import { spend, type Budget } from '../budget.ts';
import { sizeOf } from '../cards/card-set.ts';
import { ducksAll, takesAll } from './certainties.ts';
import { followScore, leadScore, wishesOf } from './goal-order.ts';
import { HAND, insertMove } from './moves.ts';
import { highest, masters, playable, pointsIn, type Bits, type Pack } from './pack.ts';
import { DECLARER, FREE, holderOf, isAmong, seatAfter, seatBefore, seatToPlay, tricksLeft } from './play.ts';
import type { Play, Promises, Roles } from './play.ts';
import { entryOf, lowerOf, upperOf, Table } from './table.ts';

/** Budget nodes for one card played. */
const CARD_COST = 2;

/** A yes-or-no search for any goal and any roles. */
export class GoalSearch implements Promises {
  need = 0;
  spare = 0;
  gives = 0;
  takes = 0;
  private readonly table = new Table();
  private pack!: Pack;
  private roles!: Roles;
  /** Tells this game and these roles from all others in the table. */
  private question = 0;
  private wishes = 0;
  private tricks = 0;
  private readonly hands = new Int32Array(3);
  /** By card: its points towards `need`. */
  private readonly counted = new Int32Array(32);
  private readonly moves = new Int32Array(36 * HAND);
  /** By seat and card: how often it has settled a position lately. */
  private readonly history = new Int32Array(96);

  constructor(private readonly budget: Budget) {}

  /** The goal must still be open by the count. */
  reaches(play: Play): boolean {
    const { pack, roles, trick, leader } = play;
    this.pack = pack;
    this.roles = roles;
    this.question = (pack.kind << 2) | (roles.tries << 4) | (roles.keeps << 7) | ((roles.side & 1) << 10);
    this.question |= (highest(roles.uncounted) + 1) << 11;
    this.need = play.need;
    this.spare = play.spare;
    this.gives = play.gives;
    this.takes = play.takes;
    this.tricks = tricksLeft(play);
    this.wishes = wishesOf(roles, play, this.tricks);
    this.hands.set(play.hands);
    for (let card = 0; card < 32; card++) this.counted[card] = (play.counted >> card) & 1 ? pack.points[card]! : 0;
    if (trick.length === 0) return this.startTrick(leader);
    const place = holderOf(pack, trick);
    return this.turn(seatToPlay(play), trick.length, trick[0]!, trick.at(-1)!, trick[place]!, (leader + place) % 3);
  }

  private startTrick(leader: number): boolean {
    const { pack, hands, roles, tricks, gives, takes } = this;
    const live = hands[0]! | hands[1]! | hands[2]!;
    const points = pointsIn(pack, live);
    const counted = roles.uncounted ? points - pointsIn(pack, hands[highest(roles.uncounted)]!) : points;
    const need = Math.max(this.need, 0);
    const spare = this.spare >= points ? FREE : this.spare;
    if (spare < 0 || gives < 0 || takes < 0 || need > counted) return false;
    const onlyTricks = need === 0 && spare === FREE;
    if (onlyTricks && gives >= tricks && takes >= tricks) return true;
    const certain = this.certainty(leader, counted, points);
    if (certain !== undefined) return certain;
    if (tricks === 1) return this.turn(leader, 0, 0, 0, 0, 0);

    let first = hands[0]! | hands[1]!;
    let second = hands[0]! | hands[2]!;
    if (onlyTricks) {
      first = closeRanks(pack, first, live);
      second = closeRanks(pack, second, live);
    }
    const limits = Math.min(gives, tricks) | (Math.min(takes, tricks) << 4) | (spare << 8) | (+onlyTricks << 15);
    const question = this.question | leader | (limits << 13);
    // The bounds are on `need`: every need below the lower one is met, and none from the upper one on.
    const known = this.table.get(first, second, question) || entryOf(0, FREE, tricks);
    if (need < lowerOf(known)) return true;
    if (need >= upperOf(known)) return false;
    const reached = this.turn(leader, 0, 0, 0, 0, 0);
    const entry = reached ? entryOf(need + 1, upperOf(known), tricks) : entryOf(lowerOf(known), need, tricks);
    this.table.set(first, second, question, entry);
    return reached;
  }

  /** The result, if the top trumps settle it or one player can force it by taking or ducking every trick. */
  private certainty(leader: number, counted: number, points: number): boolean | undefined {
    const { pack, hands, roles } = this;
    const trumps = (hands[0]! | hands[1]! | hands[2]!) & pack.trumps;
    if (trumps !== 0) {
      const best = 1 << highest(trumps);
      const seat = hands[0]! & best ? 0 : hands[1]! & best ? 1 : 2;
      const run = masters(hands[seat]! & trumps, trumps & ~hands[seat]!);
      const sure = pointsIn(pack, run);
      const sureCounted = isAmong(seat, roles.uncounted) ? 0 : sure;
      const tricks = sizeOf(run);
      if (!isAmong(seat, roles.keeps) && tricks > this.gives) return false;
      if (isAmong(seat, roles.side)) {
        if (tricks > this.takes) return false;
        const mayGive = isAmong(seat, roles.keeps) ? this.tricks - tricks : this.tricks;
        const hasPoints = sureCounted >= this.need && points - sure <= this.spare;
        if (hasPoints && mayGive <= this.gives && this.tricks <= this.takes) return true;
      } else if (sure > this.spare || counted - sureCounted < this.need) return false;
    }
    const ifLeader = this.ifAllGoTo(leader, points);
    if (ifLeader === isAmong(leader, roles.tries)) {
      if (takesAll(pack, hands[leader]!, hands[seatAfter(leader)]!, hands[seatBefore(leader)]!)) return ifLeader;
    }
    const ifDefenders = this.ifAllGoTo(1, points);
    if (leader !== DECLARER && ifDefenders === isAmong(DECLARER, roles.tries) && roles.keeps === roles.side) {
      if (ducksAll(pack, hands[DECLARER]!, hands[1]! | hands[2]!)) return ifDefenders;
    }
    return undefined;
  }

  private ifAllGoTo(seat: number, points: number): boolean {
    if (!isAmong(seat, this.roles.keeps) && this.gives < this.tricks) return false;
    return isAmong(seat, this.roles.side) ? this.takes >= this.tricks : this.need <= 0 && this.spare >= points;
  }

  /** `place` cards lie on the table: `led` first, `previous` last, and `top` holds the trick for the seat `holder`. */
  private turn(seat: number, place: number, led: number, previous: number, top: number, holder: number): boolean {
    const { pack, hands, moves, history } = this;
    const hand = hands[seat]!;
    const start = (3 * this.tricks - place) * HAND;
    const end = this.listMoves(start, seat, place, led, top, holder);
    const wanted = isAmong(seat, this.roles.tries);
    for (let at = start; at < end; at++) {
      const card = moves[at]! & 31;
      spend(this.budget, CARD_COST);
      const beats = place === 0 || (pack.above[top]! & (1 << card)) !== 0;
      hands[seat] = hand ^ (1 << card);
      const reached =
        place === 2
          ? this.endTrick(beats ? seat : holder, led, previous, card)
          : this.turn(seatAfter(seat), place + 1, place ? led : card, card, beats ? card : top, beats ? seat : holder);
      hands[seat] = hand;
      if (reached !== wanted) continue;
      if (at > start) {
        const gain = this.tricks;
        history[32 * seat + card]! += (gain * (HISTORY - history[32 * seat + card]!)) >> 6;
        history[32 * seat + (moves[start]! & 31)]! -= (gain * history[32 * seat + (moves[start]! & 31)]!) >> 6;
      }
      return wanted;
    }
    return !wanted;
  }

  /** Of neighbours in one hand that are worth the same, only the highest is listed. */
  private listMoves(start: number, seat: number, place: number, led: number, top: number, holder: number): number {
    const { pack, hands, wishes } = this;
    const legal = place === 0 ? hands[seat]! : playable(hands[seat]!, pack.suit[led]!);
    if ((legal & (legal - 1)) === 0) {
      this.moves[start] = highest(legal);
      return start + 1;
    }
    const live = hands[0]! | hands[1]! | hands[2]! | (place === 0 ? 0 : 1 << top);
    const pointsMatter = this.need > 0 || this.roles.uncounted !== 0;
    let end = start;
    for (let rest = legal; rest !== 0; rest &= rest - 1) {
      const card = highest(rest & -rest);
      const higher = live & pack.suit[card]! & (-2 << card);
      const next = higher & -higher & legal;
      if (next !== 0 && (!pointsMatter || pack.points[highest(next)] === pack.points[card])) continue;
      const score =
        place === 0
          ? leadScore(pack, hands, wishes, seat, card)
          : followScore(pack, hands, wishes, seat, card, place === 2, led, top, holder);
      insertMove(this.moves, start, end++, score + (this.history[32 * seat + card]! >> 4), card);
    }
    return end;
  }

  private endTrick(winner: number, first: number, second: number, third: number): boolean {
    const { need, spare, gives, takes, roles, counted } = this;
    const { points } = this.pack;
    if (isAmong(winner, roles.side)) {
      this.need -= counted[first]! + counted[second]! + counted[third]!;
      this.takes--;
    } else this.spare -= points[first]! + points[second]! + points[third]!;
    if (!isAmong(winner, roles.keeps)) this.gives--;
    this.tricks--;
    const reached = this.startTrick(winner);
    this.tricks++;
    this.need = need;
    this.spare = spare;
    this.gives = gives;
    this.takes = takes;
    return reached;
  }
}

const HISTORY = 2048;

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
