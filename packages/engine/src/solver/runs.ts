// A run is a player's cards of one suit with no other card between them. They win the same tricks, and differ only in
// points. Suit games and Grand number their cards alike, so these masks serve both.
import { highest, lowest, masters, type Bits } from './pack.ts';

const JACKS = 0xf << 28;
const SEVEN_TO_NINE = 0b0000111_0000111_0000111_0000111;
const QUEEN_TO_ACE = ~(JACKS | SEVEN_TO_NINE);

/** The highest run of `own`, which lies within one suit. */
export const topRun = (own: Bits, others: Bits): Bits => masters(own, others & ~(-1 << highest(own)));

export const dearest = (cards: Bits): number => highest(cards & QUEEN_TO_ACE || cards);
export const cheapest = (cards: Bits): number => lowest(cards & SEVEN_TO_NINE || cards & JACKS || cards);

/** Who gets a trick, seen from the side of the player to move: whatever the others play, or if they try to win it. */
export const SURELY_LOST = 0;
export const LOST = 1;
export const WON = 2;
export const SURELY_WON = 3;

/**
 * The cards of a run that need a search. Points brought home now cannot do better later, nor points kept from the other
 * side do worse, so a trick whose fate is sure needs one card only.
 */
export function choicesIn(run: Bits, fate: number): Bits {
  if (fate === SURELY_WON) return 1 << dearest(run);
  if (fate === SURELY_LOST) return 1 << cheapest(run);
  const blanks = run & SEVEN_TO_NINE;
  const jacks = run & JACKS;
  return (run & QUEEN_TO_ACE) | (blanks & -blanks) | (jacks & -jacks);
}
