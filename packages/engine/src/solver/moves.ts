import type { Bits, Pack } from './pack.ts';
import type { Promises, Roles } from './play.ts';

/** What a search shares with those who list its moves. */
export interface Board {
  pack: Pack;
  hands: Int32Array;
  moves: Int32Array;
  /** By seat and card: how well it has done lately, as a part of its score. */
  history: Int32Array;
}

export interface GoalBoard extends Board, Promises {
  roles: Roles;
  /** The cards that count towards `need`. */
  counted: Bits;
  wishes: number;
  tricks: number;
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

const HISTORY = 300;

/** `card` has settled a position, after `first` had been tried in vain. */
export function remember(history: Int32Array, seat: number, card: number, first: number): void {
  history[32 * seat + card]! += (HISTORY - history[32 * seat + card]!) >> 3;
  history[32 * seat + first]! -= (HISTORY + history[32 * seat + first]!) >> 3;
}
