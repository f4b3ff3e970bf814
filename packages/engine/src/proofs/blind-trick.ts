import type { Pack } from '../solver/pack.ts';
import { seatAfter } from '../solver/play.ts';

/** Stands for a card that nobody has looked at. As a lead it is of a suit that no prover has, so only a trump surely beats it. */
export const BLANK = 32;

export const withBlank = (pack: Pack): Pack => ({
  ...pack,
  suit: Int32Array.of(...pack.suit, 0),
  above: Int32Array.of(...pack.above, pack.trumps),
  points: Int32Array.of(...pack.points, 0),
});

/** A trick so far, as the provers see it. */
export interface Trick {
  /** Whose turn it is, and how many cards lie on the table. */
  seat: number;
  place: number;
  led: number;
  /** The card that holds the trick, and its player. */
  top: number;
  holder: number;
  /** The card points seen, those of them that count towards `need`, and the number of blanks. */
  points: number;
  counted: number;
  blanks: number;
}

export function ledBy(seat: number): Trick {
  return { seat, place: 0, led: BLANK, top: BLANK, holder: seat, points: 0, counted: 0, blanks: 0 };
}

export const takes = (pack: Pack, { place, top }: Trick, card: number): boolean =>
  place === 0 || (card !== BLANK && (pack.above[top]! & (1 << card)) !== 0);

export function withCard(pack: Pack, trick: Trick, card: number, counts: boolean): Trick {
  const holds = takes(pack, trick, card);
  return {
    seat: seatAfter(trick.seat),
    place: trick.place + 1,
    led: trick.place === 0 ? card : trick.led,
    top: holds ? card : trick.top,
    holder: holds ? trick.seat : trick.holder,
    points: trick.points + pack.points[card]!,
    counted: trick.counted + (counts ? pack.points[card]! : 0),
    blanks: trick.blanks + (card === BLANK ? 1 : 0),
  };
}
