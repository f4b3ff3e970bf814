import { readFileSync } from 'node:fs';
import type { Card, GameType, Player } from '@skatfall/engine/basics';
import { setOf, type Position } from '@skatfall/engine/solver';

type Deal = { id: string; game: GameType; declarer: Player } & Record<Player | 'skat', string>;

export interface SolvedPosition {
  /** The position as `skatfall solve` reads it, without its answer. */
  deal: Deal;
  position: Position;
  skat: Card[];
  value: number;
  /** The CPU time of skat-dds, on another machine. */
  peerMs: number;
}

const cardsOf = (text: string): Card[] => text.split(' ') as Card[];

export function readSolvedPositions(path: string): SolvedPosition[] {
  const lines = readFileSync(path, 'utf8').trim().split('\n');
  return lines.map((line) => {
    const { value, peerMs, ...deal } = JSON.parse(line) as Deal & { value: number; peerMs: number };
    const handOf = (player: Player): number => setOf(cardsOf(deal[player]));
    const hands = [handOf('forehand'), handOf('middlehand'), handOf('rearhand')] as const;
    const position: Position = { game: deal.game, declarer: deal.declarer, leader: 'forehand', trick: [], hands };
    return { deal, position, skat: cardsOf(deal.skat), value, peerMs };
  });
}
