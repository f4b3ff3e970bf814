// The cards worth trying in a race for points, most promising first.
import { sizeOf } from '../cards/card-set.ts';
import { HAND, insertMove } from './moves.ts';
import { highest, lowest, playable, pointsIn, type Bits, type Pack } from './pack.ts';
import { DECLARER, seatAfter, seatBefore } from './play.ts';
import { LEAD, SECOND, THIRD } from './point-weights.ts';
import { cheapest, choicesIn, dearest, LOST, SURELY_LOST, SURELY_WON, topRun, WON } from './runs.ts';

export const TUNE = { h: 5, hg: 6, tb: 1000 };

/** The fate of a trick for the second player, when the third has `legal` and needs one of `above` to win it. */
function fateAtSecond(seat: number, holds: boolean, legal: Bits, above: Bits): number {
  const can = (legal & above) !== 0;
  const must = (legal & ~above) === 0;
  if (seat === 1) return holds || must ? SURELY_WON : can ? WON : SURELY_LOST;
  if (seat === DECLARER && !holds) return SURELY_LOST;
  return must ? SURELY_LOST : can ? LOST : SURELY_WON;
}

/** The fate of a trick for its leader. The others may play `second` and `third`, of which those in `above` beat him. */
function fateAtLead(seat: number, second: Bits, third: Bits, above: Bits): number {
  if (seat === DECLARER) {
    if (((second | third) & above) === 0) return SURELY_WON;
    return (second & ~above) === 0 || (third & ~above) === 0 ? SURELY_LOST : LOST;
  }
  const declarer = seat === 1 ? third : second;
  const partner = seat === 1 ? second : third;
  if ((declarer & above) === 0) return SURELY_WON;
  if (partner & above && highest(partner & above) > highest(declarer & above)) return WON;
  return (declarer & ~above) === 0 && (partner & above) === 0 ? SURELY_LOST : LOST;
}

export class PointOrder {
  pack!: Pack;
  readonly hands = new Int32Array(3);
  readonly moves = new Int32Array(36 * HAND);
  /** By seat and card: how often it has settled a position lately. */
  readonly history = new Int32Array(9 * 32);

  /** Writes the leads from `start` on and returns where they end. `first` goes before all others. */
  listLeads(start: number, seat: number, first: number): number {
    const { pack, hands, moves, history } = this;
    const { points, trumps } = pack;
    const hand = hands[seat]!;
    const secondHand = hands[seatAfter(seat)]!;
    const thirdHand = hands[seatBefore(seat)]!;
    const opponents = seat === DECLARER ? secondHand | thirdHand : hands[DECLARER]!;
    let end = start;
    for (let suits = hand; suits !== 0;) {
      const suit = pack.suit[highest(suits)]!;
      suits &= ~suit;
      const others = (secondHand | thirdHand) & suit;
      const second = playable(secondHand, suit);
      const third = playable(thirdHand, suit);
      const length = sizeOf(hand & suit);
      const secondWon = points[seat === 1 ? dearest(second) : cheapest(second)]!;
      const thirdWon = points[seat === 2 ? dearest(third) : cheapest(third)]!;
      const secondLost = points[seat === 1 ? cheapest(second) : dearest(second)]!;
      const thirdLost = points[seat === 2 ? cheapest(third) : dearest(third)]!;
      let forSuit = LEAD.replies[seat]! * sizeOf((second | third) & opponents);
      forSuit += LEAD.suitPoints[seat]! * pointsIn(pack, opponents & suit);
      if ((secondHand & suit) === 0) forSuit += LEAD.secondDiscards[seat]!;
      if ((thirdHand & suit) === 0) forSuit += LEAD.thirdDiscards[seat]!;
      if (length === 1) forSuit += LEAD.singleton[seat]!;
      let ifWon =
        LEAD.won[seat]! + LEAD.othersPointsWon[seat]! * (secondWon + thirdWon) + LEAD.lengthWon[seat]! * length;
      let ifLost = LEAD.othersPointsLost[seat]! * (secondLost + thirdLost) + LEAD.lengthLost[seat]! * length;
      if (suit === trumps) {
        ifWon += LEAD.trumpWon[seat]!;
        ifLost += LEAD.trumpLost[seat]!;
        forSuit += LEAD.trumpLength[seat]! * (length - sizeOf(opponents & suit));
        if ((opponents & suit) === 0) forSuit += LEAD.trumpInVain[seat]!;
        if (secondHand & suit && thirdHand & suit) forSuit += LEAD.bothFollowTrump[seat]!;
      } else if ((second | third) & opponents & trumps) forSuit += LEAD.ruffed[seat]!;

      for (let rest = hand & suit; rest !== 0;) {
        const run = topRun(rest, others);
        rest ^= run;
        const above = pack.above[highest(run)]!;
        const fate = fateAtLead(seat, second, third, above);
        let score = forSuit + (fate >= WON ? ifWon : ifLost) + LEAD.runLength[seat]! * sizeOf(run);
        score += others & above ? LEAD.higherOut[seat]! * sizeOf(others & above) : LEAD.master[seat]!;
        if (fate === SURELY_LOST) score += LEAD.sure[seat]!;
        if (fate === WON) score += LEAD.wonByPartner[seat]!;
        const perPoint = fate >= WON ? LEAD.pointsWon[seat]! : LEAD.pointsLost[seat]!;
        for (let cards = choicesIn(run, fate); cards !== 0; cards &= cards - 1) {
          const card = lowest(cards);
          const bonus = card === first ? TUNE.tb : history[32 * seat + card]! >> TUNE.h;
          insertMove(moves, start, end++, score + perPoint * points[card]! + bonus, card);
        }
      }
    }
    return end;
  }

  /** `place` cards worth `worth` lie in the trick, and `top` holds it for the seat `holder`. */
  listReplies(
    start: number,
    seat: number,
    place: number,
    led: number,
    top: number,
    holder: number,
    worth: number,
  ): number {
    const { pack, hands, moves, history } = this;
    const { points, trumps } = pack;
    const hand = hands[seat]!;
    const ledSuit = pack.suit[led]!;
    const legal = playable(hand, ledSuit);
    if ((legal & (legal - 1)) === 0) {
      moves[start] = highest(legal);
      return start + 1;
    }
    const weights = place === 1 ? SECOND : THIRD;
    const others = hands[seatAfter(seat)]! | hands[seatBefore(seat)]!;
    const opponents = seat === DECLARER ? others : hands[DECLARER]!;
    const third = playable(hands[seatAfter(seat)]!, ledSuit);
    const partnerHolds = seat !== DECLARER && holder !== DECLARER;
    let end = start;
    for (let rest = legal; rest !== 0;) {
      const card = highest(rest);
      const suit = pack.suit[card]!;
      const run = topRun(rest & suit, (others | (1 << top)) & suit);
      rest ^= run;
      const beats = (pack.above[top]! & run) !== 0;
      let fate = beats || partnerHolds ? SURELY_WON : SURELY_LOST;
      let total = worth;
      if (place === 1) {
        fate = fateAtSecond(seat, beats, third, pack.above[beats ? card : top]!);
        total += points[fate >= WON === (seat === 1) ? dearest(third) : cheapest(third)]!;
      }
      const won = fate >= WON;
      let score = won
        ? weights.won[seat]! + weights.trickPointsWon[seat]! * total
        : weights.trickPointsLost[seat]! * total;
      let perPoint = won ? weights.pointsWon[seat]! : weights.pointsLost[seat]!;
      if (fate === WON || fate === LOST) score += weights.sure[seat]!;
      if (beats) score += won ? weights.beats[seat]! : weights.beatsInVain[seat]!;
      const higher = opponents & suit & pack.above[card]!;
      const lower = sizeOf(opponents & suit & ~higher);
      if (higher === 0) {
        score += weights.master[seat]!;
        perPoint += weights.masterPoints[seat]!;
      }
      if (suit === trumps) {
        score += weights.trumpStrength[seat]! * lower;
        if (suit !== ledSuit) {
          score += weights.ruff[seat]!;
          perPoint += weights.ruffPoints[seat]!;
        }
      } else if (suit === ledSuit) score += weights.strength[seat]! * lower;
      else {
        const length = sizeOf(hand & suit);
        score += weights.discardLength[seat]! * length + weights.discardLowerOut[seat]! * lower;
        score += weights.discardHigherOut[seat]! * sizeOf(higher);
        if (length === 1 && hand & trumps) score += weights.discardVoids[seat]!;
        if (length === 2 && higher !== 0 && (hand & suit & run) !== (hand & suit) && card !== highest(hand & suit)) {
          score += weights.discardUnguards[seat]!;
        }
        if ((opponents & suit) === 0) score += weights.discardDeclarersSuit[seat]!;
      }
      for (let cards = choicesIn(run, fate); cards !== 0; cards &= cards - 1) {
        const choice = lowest(cards);
        const bonus = history[96 * place + 32 * seat + choice]! >> TUNE.h;
        insertMove(moves, start, end++, score + perPoint * points[choice]! + bonus, choice);
      }
    }
    return end;
  }

  /** The move at `at` has settled a position in which those from `start` on had failed. */
  learn(start: number, at: number, seat: number, place: number, tricks: number): void {
    const { history, moves } = this;
    const row = 96 * place + 32 * seat;
    const good = row + (moves[at]! & 31);
    history[good]! += (tricks * (1024 - history[good]!)) >> TUNE.hg;
    for (let failed = start; failed < at; failed++) {
      const bad = row + (moves[failed]! & 31);
      history[bad]! -= (tricks * (1024 + history[bad]!)) >> TUNE.hg;
    }
  }
}
