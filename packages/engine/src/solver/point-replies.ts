// The second and third cards worth trying in a race for points, most promising first.
import { sizeOf } from '../cards/card-set.ts';
import { insertMove } from './moves.ts';
import { highest, lowest, playable, type Bits, type Pack } from './pack.ts';
import { DECLARER, seatAfter, seatBefore } from './play.ts';
import { DISCARD, SECOND, THIRD } from './point-weights.ts';
import { cheapest, choicesIn, dearest, LOST, SURELY_LOST, SURELY_WON, topRun, WON } from './runs.ts';

/**
 * Writes them to `moves` from `start` on, and returns where they end. The trick is worth `worth` so far, and `top`
 * holds it for the seat `holder`. The player's side needs `wanted` points.
 */
export function listReplies(
  pack: Pack,
  hands: Int32Array,
  moves: Int32Array,
  start: number,
  seat: number,
  wanted: number,
  isLast: boolean,
  led: number,
  top: number,
  holder: number,
  worth: number,
): number {
  const { points, trumps } = pack;
  const ledSuit = pack.suit[led]!;
  const legal = playable(hands[seat]!, ledSuit);
  if ((legal & (legal - 1)) === 0) {
    moves[start] = highest(legal);
    return start + 1;
  }
  const weight = (isLast ? THIRD : SECOND)[seat]!;
  const others = hands[seatAfter(seat)]! | hands[seatBefore(seat)]!;
  const enemy = seat === DECLARER ? others : hands[DECLARER]!;
  const third = playable(hands[seatAfter(seat)]!, ledSuit);
  const partnerHolds = seat !== DECLARER && holder !== DECLARER;
  let end = start;
  for (let rest = legal; rest !== 0;) {
    const best = highest(rest);
    const suit = pack.suit[best]!;
    const run = topRun(rest & suit, (others | (1 << top)) & suit);
    rest ^= run;
    const beats = (pack.above[top]! & run) !== 0;
    let fate = beats || partnerHolds ? SURELY_WON : SURELY_LOST;
    let trick = worth;
    if (!isLast) {
      fate = fateOf(seat, beats, third, pack.above[beats ? best : top]!);
      trick += points[fate >= WON === (seat === 1) ? dearest(third) : cheapest(third)]!;
    }
    const won = fate >= WON;
    const higher = enemy & suit & pack.above[best]!;
    let score = won ? weight.won + weight.trickPoints * trick : -weight.trickPoints * trick;
    if (fate === WON || fate === LOST) score += weight.unsure;
    let perPoint: number;
    if (suit === ledSuit || suit === trumps) {
      perPoint = (won ? weight.pointsWon : weight.pointsLost) + (higher === 0 ? weight.masterPoints : 0);
      score += (suit === trumps ? weight.trumpStrength : weight.strength) * sizeOf(enemy & suit & ~higher);
      if (beats) score += weight.beats;
      if (higher === 0) score += weight.master;
      if (suit !== ledSuit) {
        score += weight.ruff;
        perPoint += weight.ruffPoints;
      }
    } else {
      const discard = DISCARD[seat]!;
      perPoint = (won ? discard.pointsWon : discard.pointsLost) + (higher === 0 ? discard.masterPoints : 0);
      score += discardScore(pack, hands, seat, best);
    }
    for (let cards = choicesIn(run, fate); cards !== 0; cards &= cards - 1) {
      const card = lowest(cards);
      const decides = won && trick + points[card]! >= wanted;
      insertMove(moves, start, end++, score + perPoint * points[card]! + (decides ? weight.decides : 0), card);
    }
  }
  return end;
}

/** How well the player can do without `card`, the top of its run. */
function discardScore(pack: Pack, hands: Int32Array, seat: number, card: number): number {
  const weight = DISCARD[seat]!;
  const suit = pack.suit[card]!;
  const above = pack.above[card]!;
  const own = hands[seat]! & suit;
  const enemy = (seat === DECLARER ? hands[1]! | hands[2]! : hands[DECLARER]!) & suit;
  const length = sizeOf(own);
  let score = weight.base + weight.length * length;
  if (seat !== DECLARER && (hands[3 - seat]! & suit) === 0) score += weight.partnerVoid;
  if (enemy === 0) return score + weight.notTheirSuit;
  if (length === 1 && hands[seat]! & pack.trumps) score += weight.voids;
  if ((own & above) === 0) score += weight.topOfSuit;
  const overBest = enemy & pack.above[highest(own)]!;
  if (overBest !== enemy && sizeOf(overBest) === length - 1) score += weight.unguards;
  score += enemy & above ? weight.higherOut * sizeOf(enemy & above) : weight.master;
  return score + weight.lowerOut * sizeOf(enemy & ~above);
}

/** The second player `holds` the trick or not. The third may play `legal`, and needs one of `above` to win it. */
function fateOf(seat: number, holds: boolean, legal: Bits, above: Bits): number {
  const can = (legal & above) !== 0;
  const must = (legal & ~above) === 0;
  if (seat === 1) return holds || must ? SURELY_WON : can ? WON : SURELY_LOST;
  if (seat === DECLARER && !holds) return SURELY_LOST;
  return must ? SURELY_LOST : can ? LOST : SURELY_WON;
}
