import { insertMove } from '../solver/moves.ts';
import { lowest, type Bits, type Pack } from '../solver/pack.ts';
import { FREE, isAmong, seatAfter, type Roles } from '../solver/play.ts';
import { followScore, leadScore } from './blind-order.ts';
import { BLANK, takes, type Trick } from './blind-trick.ts';
import { inPlay, OUT, sureAt } from './box.ts';
import { pointsMatter, type Stakes } from './stakes.ts';

/** Which of two neighbouring cards a player would rather play, where they differ in points alone. */
const EITHER = 0;
const CHEAPER = -1;
const DEARER = 1;

/** The cards worth trying in the blind search, best first. Each card being chosen has 32 places of its own. */
export class BlindMoves {
  readonly list = new Int32Array(40 * 32);
  /** By card: the equivalent cards that it stands for. */
  readonly equals = new Int32Array(40 * 32);
  provers = 0;
  /** The seats who would like their side to win tricks. */
  winners = 0;

  constructor(
    private readonly pack: Pack,
    private readonly roles: Roles,
    private readonly may: Int32Array,
    private readonly stakes: Stakes,
  ) {}

  /**
   * Gives the end of the list. Neighbours that may lie in the same places make one move, unless it matters which of
   * them a later player in this trick has, or it is open who gets their points.
   */
  fill(start: number, trick: Trick, cards: Bits): number {
    const { pack, may } = this;
    const { seat, place, top } = trick;
    const live = inPlay(may) | (top === BLANK ? 0 : 1 << top);
    const later = place === 2 ? 0 : may[seatAfter(seat)]! | (place === 0 ? may[seatAfter(seatAfter(seat))]! : 0);
    const contested = place === 0 ? later : later & pack.above[top]!;
    const withPoints = pointsMatter(this.stakes);
    const wins = isAmong(seat, this.winners);
    let end = start;
    let equals = 0;
    let best = -1;
    for (let rest = cards; rest !== 0; rest &= rest - 1) {
      const card = lowest(rest);
      const higher = live & pack.suit[card]! & (-2 << card);
      const next = higher & -higher & cards & ~contested;
      if (best < 0) best = card;
      equals |= 1 << card;
      if (next !== 0 && liesAlike(may, next | (1 << card)) && !(withPoints && this.turnsAt(seat, best, card, next))) {
        const gain = withPoints ? pack.points[lowest(next)]! - pack.points[best]! : 0;
        const wish = gain === 0 ? EITHER : this.wishOf(trick, card);
        if (gain * wish > 0) best = lowest(next);
        if (gain === 0 || wish !== EITHER) continue;
      }
      this.equals[start + best] = equals;
      const score = place === 0 ? leadScore(pack, may, seat, wins, best) : followScore(pack, may, trick, wins, best);
      insertMove(this.list, start, end++, score, best);
      equals = 0;
      best = -1;
    }
    return end;
  }

  /**
   * Points rise up to the ace and fall to the jacks. Across that turn, playing one card for another shifts the points of
   * those between by more than it gains, unless the seat surely holds them all.
   */
  private turnsAt(seat: number, best: number, card: number, next: Bits): boolean {
    const { points } = this.pack;
    const turns = points[best]! < points[card]! && points[lowest(next)]! < points[card]!;
    return turns && (sureAt(this.may, seat) & next) === 0;
  }

  /** Points that surely fall to one side now are worth at least as much as the chance of them later. */
  private wishOf(trick: Trick, card: number): number {
    const { pack, may, roles, stakes } = this;
    const { seat, place, led, top, holder } = trick;
    const bit = 1 << card;
    // A prover cannot choose between cards that he may not both hold, and bounds on the points tell cards apart.
    if (isAmong(seat, this.provers) && (sureAt(may, seat) & bit) === 0) return EITHER;
    if (may[OUT]! & bit && (stakes.floor > 0 || stakes.ceiling < FREE)) return EITHER;
    const beats = takes(pack, trick, card);
    const winner = beats ? seat : holder;
    const suit = pack.suit[place === 0 ? card : led]!;
    for (let turn = place + 1, other = seatAfter(seat); turn < 3; turn++, other = seatAfter(other)) {
      const playable = sureAt(may, other) & suit ? may[other]! & suit : may[other]!;
      if ((other === 0) !== (winner === 0) && playable & pack.above[beats ? card : top]!) return EITHER;
    }
    const isSides = isAmong(winner, roles.side);
    if (roles.uncounted !== 0 && stakes.spare < FREE) return EITHER;
    const helpsGoal = isSides && !isAmong(seat, roles.uncounted);
    return helpsGoal === isAmong(seat, roles.tries) ? DEARER : CHEAPER;
  }
}

function liesAlike(may: Int32Array, pair: Bits): boolean {
  for (let part = 0; part < 4; part++) if ((may[part]! & pair) !== 0 && (may[part]! & pair) !== pair) return false;
  return true;
}
