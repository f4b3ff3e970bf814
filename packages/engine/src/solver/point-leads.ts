// The leads worth trying in a race for points, most promising first.
import { sizeOf } from '../cards/card-set.ts';
import { insertMove } from './moves.ts';
import { highest, lowest, playable, pointsIn, type Bits, type Pack } from './pack.ts';
import { DECLARER, seatAfter, seatBefore } from './play.ts';
import { LEAD } from './point-weights.ts';
import { cheapest, choicesIn, dearest, LOST, SURELY_LOST, SURELY_WON, topRun, WON } from './runs.ts';

/**
 * Writes them to `moves` from `start` on, and returns where they end. The leader's side needs `wanted` of the `total`
 * points.
 */
export function listLeads(
  pack: Pack,
  hands: Int32Array,
  moves: Int32Array,
  start: number,
  seat: number,
  wanted: number,
  total: number,
): number {
  const { points, trumps } = pack;
  const weight = LEAD[seat]!;
  const hand = hands[seat]!;
  const secondHand = hands[seatAfter(seat)]!;
  const thirdHand = hands[seatBefore(seat)]!;
  let end = start;
  for (let suits = hand; suits !== 0;) {
    const suit = pack.suit[highest(suits)]!;
    suits &= ~suit;
    const others = (secondHand | thirdHand) & suit;
    const second = playable(secondHand, suit);
    const third = playable(thirdHand, suit);
    const length = sizeOf(hand & suit);
    const addedIfWon = pointsAdded(points, second, seat === 1) + pointsAdded(points, third, seat === 2);
    const addedIfLost = pointsAdded(points, second, seat !== 1) + pointsAdded(points, third, seat !== 2);
    const forSuit = suitScore(pack, hands, seat, suit);
    let ifWon = forSuit + weight.won + weight.othersPointsWon * addedIfWon + weight.lengthWon * length;
    let ifLost = forSuit + weight.othersPointsLost * addedIfLost + weight.lengthLost * length;
    if (4 * wanted > 3 * total) ifLost += weight.lostWhenPressed;
    if (suit === trumps) {
      ifWon += weight.trumpWon;
      ifLost += weight.trumpLost;
    }
    for (let rest = hand & suit; rest !== 0;) {
      const run = topRun(rest, others);
      rest ^= run;
      const above = pack.above[highest(run)]!;
      const fate = fateOf(seat, second, third, above);
      const higher = others & above;
      let score = (fate >= WON ? ifWon : ifLost) + weight.runLength * sizeOf(run);
      score += higher === 0 ? weight.master : weight.higherOut * sizeOf(higher);
      if (hand & suit & above) score += weight.promotes;
      if (fate === SURELY_LOST) score += weight.surelyLost;
      if (fate === WON) score += weight.wonByPartner;
      for (let cards = choicesIn(run, fate); cards !== 0; cards &= cards - 1) {
        const card = lowest(cards);
        const own = points[card]!;
        let forCard = (fate >= WON ? weight.pointsWon : weight.pointsLost) * own;
        if (fate >= WON ? own + addedIfWon >= wanted : own + addedIfLost > total - wanted) {
          forCard += fate >= WON ? weight.decides : -weight.decides;
        }
        insertMove(moves, start, end++, score + forCard, card);
      }
    }
  }
  return end;
}

const pointsAdded = (points: Int32Array, legal: Bits, gladly: boolean): number =>
  points[gladly ? dearest(legal) : cheapest(legal)]!;

/** What all leads of one suit share. Above all, the fewer replies a lead leaves, the less there is to search. */
function suitScore(pack: Pack, hands: Int32Array, seat: number, suit: Bits): number {
  const { trumps } = pack;
  const weight = LEAD[seat]!;
  const second = hands[seatAfter(seat)]!;
  const third = hands[seatBefore(seat)]!;
  const enemy = seat === DECLARER ? second | third : hands[DECLARER]!;
  const own = hands[seat]! & suit;
  let score = weight.suitPoints * pointsIn(pack, enemy & suit);
  score += second & suit ? weight.secondReplies * sizeOf(second & suit) : weight.secondDiscards;
  score += third & suit ? weight.thirdReplies * sizeOf(third & suit) : weight.thirdDiscards;
  if ((own & (own - 1)) === 0) score += weight.singleton;
  if (suit !== trumps) {
    return (playable(second, suit) | playable(third, suit)) & enemy & trumps ? score + weight.ruffed : score;
  }
  if ((enemy & suit) === 0) return score + weight.trumpInVain;
  if (second & suit && third & suit) score += weight.bothFollowTrump;
  return score + weight.trumpLead * sizeOf(own) + weight.enemyTrumps * sizeOf(enemy & suit);
}

/** The others may play `second` and `third`, of which those in `above` beat the lead. */
function fateOf(seat: number, second: Bits, third: Bits, above: Bits): number {
  if (seat === DECLARER) {
    if (((second | third) & above) === 0) return SURELY_WON;
    return (second & ~above) === 0 || (third & ~above) === 0 ? SURELY_LOST : LOST;
  }
  const declarer = seat === 1 ? third : second;
  const partner = seat === 1 ? second : third;
  if ((declarer & above) === 0) return SURELY_WON;
  if (highest(partner & above) > highest(declarer & above)) return WON;
  return (declarer & ~above) === 0 && (partner & above) === 0 ? SURELY_LOST : LOST;
}
