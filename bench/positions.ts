import { readFileSync } from 'node:fs';
import { readDeal, type Deal } from '@skatfall/engine/solver/read';

export interface SolvedPosition extends Deal {
  id: string;
  /** The position as `skatfall solve` reads it, without its answer. */
  line: string;
  value: number;
  /** The CPU time of skat-dds, on another machine. */
  peerMs: number;
}

export function readSolvedPositions(path: string): SolvedPosition[] {
  const lines = readFileSync(path, 'utf8').trim().split('\n');
  return lines.map((text) => {
    const { value, peerMs, ...question } = JSON.parse(text) as { id: string; value: number; peerMs: number };
    const deal = readDeal(text, { lang: 'en' });
    if (!deal.ok) throw new Error(`${path}: ${deal.error.message}`);
    return { ...deal.value, id: question.id, line: JSON.stringify(question), value, peerMs };
  });
}
