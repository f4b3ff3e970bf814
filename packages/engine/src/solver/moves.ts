import type { Pack } from './pack.ts';

/** What a search shares with those who list its moves. */
export interface Board {
  pack: Pack;
  hands: Int32Array;
  moves: Int32Array;
}

/** Room for the cards of one hand in a list of moves. */
export const HAND = 16;

/** A move is its card in the five lowest bits, under its score. This keeps `moves[start..end]` sorted, best first. */
export function insertMove(moves: Int32Array, start: number, end: number, score: number, card: number): void {
  const move = (score << 5) | card;
  let at = end;
  for (; at > start && moves[at - 1]! < move; at--) moves[at] = moves[at - 1]!;
  moves[at] = move;
}
