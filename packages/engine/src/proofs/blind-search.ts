import { spend, type Budget } from '../budget.ts';
import { sumPoints } from '../cards/card.ts';
import { insertMove } from '../solver/moves.ts';
import { lowest, packFor, type Bits, type Pack } from '../solver/pack.ts';
import { FREE, holderOf, isAmong, seatAfter, type Roles } from '../solver/play.ts';
import type { Goal, Situation } from '../solver/types.ts';
import { followScore, leadScore } from './blind-order.ts';
import { BlindTable } from './blind-table.ts';
import { Bounds } from './bounds.ts';
import { inPlay, sureAt, type Box } from './box.ts';
import { Holdings } from './holdings.ts';
import { pointsMatter, rolesOf, seatOf, stakesOf, type Stakes } from './stakes.ts';
import type { LayoutSpace } from './types.ts';

/** Budget nodes for one card played, and for the bounds and the table at the start of a trick. */
const CARD_COST = 4;
const TRICK_COST = 6;
const ACE = 11;

/** What the search is to prove of a box. */
export interface Thesis {
  /** The goal is reached on every layout, or on none. */
  reached: boolean;
  /** The provers do not see what the others discard. That proves less, but far sooner. */
  coarse?: boolean;
  /** Only the promises about tricks count. A goal that is missed even so is missed. */
  tricksOnly?: boolean;
}

/**
 * A search over all layouts of a box at once. The provers, who play for the thesis, know only what the box and the play
 * so far tell them. The others choose their cards as they go. So a success holds for every layout, while a failure
 * proves nothing, unless there are no provers.
 */
export class BlindSearch {
  private readonly pack: Pack;
  private readonly roles: Roles;
  private readonly holdings = new Holdings();
  private readonly stakes: Stakes;
  private readonly bounds: Bounds;
  private readonly table: BlindTable;
  private reached = true;
  private coarse = false;
  private provers = 0;
  /** The seats who would like their side to win tricks. */
  private winners = 0;
  /** For each card being chosen: the moves, and by card the equivalent cards that it stands for. */
  private readonly moves = new Int32Array(40 * 32);
  private readonly equals = new Int32Array(40 * 32);

  constructor(
    private readonly situation: Situation & Partial<Pick<LayoutSpace, 'handPoints'>>,
    private readonly goal: Goal,
    /** By seat, from the declarer on. */
    private readonly sizes: readonly number[],
    private readonly budget: Budget,
  ) {
    spend(budget, 400);
    this.pack = packFor(situation.game);
    this.roles = rolesOf(goal, situation.declarer);
    this.stakes = stakesOf(goal, 0, 0, FREE);
    this.bounds = new Bounds(this.pack, this.roles, this.holdings, this.stakes);
    this.table = new BlindTable(this.pack);
  }

  proves(box: Box, thesis: Thesis): boolean {
    if (!this.setUp(box, thesis)) return true;
    const { situation, pack } = this;
    const leader = seatOf(situation.leader, situation.declarer);
    const trick = situation.trick.map((card) => pack.cards.indexOf(card));
    if (trick.length === 0) return this.startTrick(leader);
    const place = holderOf(pack, trick);
    const pot = sumPoints(situation.trick) * EVERY_SUM;
    return this.turn((leader + trick.length) % 3, trick.length, trick[0]!, trick[place]!, (leader + place) % 3, pot);
  }

  /** Whether the bounds prove it without a search. No card may have been led. */
  provesAtOnce(box: Box, thesis: Thesis): boolean {
    const leader = seatOf(this.situation.leader, this.situation.declarer);
    return !this.setUp(box, thesis) || !this.bounds.tighten() || this.bounds.verdict(leader) === thesis.reached;
  }

  private setUp(box: Box, { reached, coarse = false, tricksOnly }: Thesis): boolean {
    spend(this.budget, 4 * TRICK_COST);
    const { roles, stakes, sizes } = this;
    const { trick, handPoints = { min: 0, max: FREE } } = this.situation;
    const tricks = (sizes[0]! + sizes[1]! + sizes[2]! + trick.length) / 3;
    const onTable = sumPoints(trick);
    Object.assign(stakes, stakesOf(this.goal, tricks, handPoints.min + onTable, handPoints.max + onTable));
    if (tricksOnly) Object.assign(stakes, { need: 0, spare: FREE });
    if (!pointsMatter(stakes)) Object.assign(stakes, { floor: 0, ceiling: FREE });
    this.reached = reached;
    this.coarse = coarse;
    this.provers = reached ? roles.tries : 7 & ~roles.tries;
    const ducking = stakes.takes < tricks && stakes.need <= 0 && stakes.takes <= stakes.gives;
    this.winners = ducking ? roles.side ^ roles.tries : 7 & ~(roles.side ^ roles.tries);
    return this.holdings.reset(box, sizes);
  }

  private startTrick(leader: number): boolean {
    const { stakes, bounds, table, reached } = this;
    spend(this.budget, TRICK_COST);
    if (!bounds.tighten()) return true;
    const verdict = bounds.verdict(leader);
    if (verdict !== undefined) return verdict === reached;

    // One entry serves all limits on points: the greater the ease, the sooner the thesis is proved.
    const { need, spare, tricks } = stakes;
    const byNeed = spare === FREE;
    const lenience = byNeed ? FREE - need : spare;
    const ease = reached ? lenience : FREE - lenience;
    const question = leader | (+reached << 2) | (+this.coarse << 3) | (stakes.gives << 4) | (stakes.takes << 8);
    const points = (byNeed ? 128 : need) | (stakes.floor << 8) | (stakes.ceiling << 16);
    const known = table.get(tricks, this.holdings.may, pointsMatter(stakes), question, points) || NOTHING_KNOWN;
    const provedFrom = known & 255;
    const failsBelow = (known >> 8) & 255;
    if (ease >= provedFrom) return true;
    if (ease < failsBelow) return false;
    const proved = this.turn(leader, 0, 0, 0, 0, 0);
    table.set(tricks, STORED | (proved ? ease | (failsBelow << 8) : provedFrom | ((ease + 1) << 8)));
    return proved;
  }

  /** `place` cards lie on the table, `led` first, and `top` holds the trick for the seat `holder`. */
  private turn(seat: number, place: number, led: number, top: number, holder: number, pot: Pot): boolean {
    const { holdings } = this;
    const suit = place === 0 ? -1 : this.pack.suit[led]!;
    const following = holdings.may[seat]! & suit;
    if (following !== 0 && !this.choose(seat, following, place, led, top, holder, pot)) return false;
    if (place === 0 || following & sureAt(holdings.may, seat)) return true;
    holdings.save();
    const proved = !holdings.deny(seat, suit) || this.chooseWhenVoid(seat, place, led, top, holder, pot);
    holdings.restore();
    return proved;
  }

  private chooseWhenVoid(seat: number, place: number, led: number, top: number, holder: number, pot: Pot): boolean {
    const { holdings, roles } = this;
    const hand = holdings.may[seat]!;
    const discards = hand & ~this.pack.above[top]!;
    const costsNothing = !pointsMatter(this.stakes) || isAmong(holder, roles.side) === this.reached;
    if (!this.coarse || isAmong(seat, this.provers) || !costsNothing || hand === sureAt(holdings.may, seat)) {
      return this.choose(seat, hand, place, led, top, holder, pot);
    }
    if (hand !== discards && !this.choose(seat, hand & ~discards, place, led, top, holder, pot)) return false;
    if (discards === 0) return true;
    spend(this.budget, CARD_COST);
    const worst = pot + ACE * (MOST + (this.reached ? 0 : COUNTED));
    holdings.save();
    const proved = !holdings.playUnseen(seat, discards) || this.goOn(seat, place, led, top, holder, worst);
    holdings.restore();
    return proved;
  }

  /** Whether the thesis holds on all layouts in which the seat has one of `cards`, which he may then play. */
  private choose(
    seat: number,
    cards: Bits,
    place: number,
    led: number,
    top: number,
    holder: number,
    pot: Pot,
  ): boolean {
    const { holdings, moves } = this;
    const start = 32 * (3 * this.stakes.tricks - place);
    const end = this.listMoves(start, seat, cards, place, top, holder);
    if (!isAmong(seat, this.provers)) {
      for (let at = start; at < end; at++) {
        if (!this.play(seat, moves[at]! & 31, place, led, top, holder, pot)) return false;
      }
      return true;
    }
    // A prover plays the first good card that he holds, so each later one is tried knowing that he lacks the earlier.
    holdings.save();
    let proved = false;
    for (let at = start; at < end && !proved; at++) {
      const card = moves[at]! & 31;
      if ((holdings.may[seat]! & (1 << card)) === 0 || !this.play(seat, card, place, led, top, holder, pot)) continue;
      proved = !holdings.deny(seat, this.equals[start + card]!) || (holdings.may[seat]! & cards) === 0;
    }
    holdings.restore();
    return proved;
  }

  private play(seat: number, card: number, place: number, led: number, top: number, holder: number, pot: Pot): boolean {
    const { holdings, pack } = this;
    spend(this.budget, CARD_COST);
    const beats = place === 0 || (pack.above[top]! & (1 << card)) !== 0;
    const more = pot + pack.points[card]! * (isAmong(seat, this.roles.uncounted) ? LEAST + MOST : EVERY_SUM);
    holdings.save();
    const proved =
      !holdings.play(seat, card) ||
      this.goOn(seat, place, place === 0 ? card : led, beats ? card : top, beats ? seat : holder, more);
    holdings.restore();
    return proved;
  }

  private goOn(seat: number, place: number, led: number, top: number, holder: number, pot: Pot): boolean {
    if (place < 2) return this.turn(seatAfter(seat), place + 1, led, top, holder, pot);
    const { stakes, roles } = this;
    const { need, spare, gives, takes, floor, ceiling } = stakes;
    const least = pot & 255;
    const most = (pot >> 8) & 255;
    if (isAmong(holder, roles.side)) {
      stakes.need -= pot >> 16;
      stakes.takes--;
    } else if (spare < FREE) stakes.spare -= this.reached ? most : least;
    if (!isAmong(holder, roles.keeps)) stakes.gives--;
    stakes.floor -= most;
    if (ceiling < FREE) stakes.ceiling -= least;
    stakes.tricks--;
    const proved = this.startTrick(holder);
    stakes.tricks++;
    stakes.need = need;
    stakes.spare = spare;
    stakes.gives = gives;
    stakes.takes = takes;
    stakes.floor = floor;
    stakes.ceiling = ceiling;
    return proved;
  }

  /**
   * Neighbours that are worth the same and may lie in the same places make one move, unless it matters which of them a
   * later player in this trick has.
   */
  private listMoves(start: number, seat: number, cards: Bits, place: number, top: number, holder: number): number {
    const { pack } = this;
    const { may } = this.holdings;
    const live = inPlay(may) | (place === 0 ? 0 : 1 << top);
    const later = place === 2 ? 0 : may[seatAfter(seat)]! | (place === 0 ? may[seatAfter(seatAfter(seat))]! : 0);
    const contested = place === 0 ? later : later & pack.above[top]!;
    const withPoints = pointsMatter(this.stakes);
    const wins = isAmong(seat, this.winners);
    let end = start;
    let equals = 0;
    for (let rest = cards; rest !== 0; rest &= rest - 1) {
      const card = lowest(rest);
      const higher = live & pack.suit[card]! & (-2 << card);
      const next = higher & -higher & cards & ~contested;
      equals |= 1 << card;
      if (next !== 0 && liesAlike(may, next | (1 << card))) {
        if (!withPoints || pack.points[lowest(next)] === pack.points[card]) continue;
      }
      this.equals[start + card] = equals;
      equals = 0;
      const score =
        place === 0
          ? leadScore(pack, may, seat, wins, card)
          : followScore(pack, may, seat, wins, card, place === 2, top, holder);
      insertMove(this.moves, start, end++, score, card);
    }
    return end;
  }
}

/** The points in a trick, a byte each: at least, at most, and towards `need`. They differ after an unseen discard. */
type Pot = number;
const LEAST = 1;
const MOST = 1 << 8;
const COUNTED = 1 << 16;
const EVERY_SUM = LEAST + MOST + COUNTED;

const STORED = 1 << 16;
const NOTHING_KNOWN = 255;

function liesAlike(may: Int32Array, pair: Bits): boolean {
  for (let part = 0; part < 4; part++) if ((may[part]! & pair) !== 0 && (may[part]! & pair) !== pair) return false;
  return true;
}
