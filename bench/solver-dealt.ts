// Measures on deals that need no file, and that the move order was not fitted to.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { DECK, othersOf, PLAYERS, seededRandom, shuffled, type GameType } from '@skatfall/engine/basics';
import { reaches, setOf, type Goal, type Position } from '@skatfall/engine/solver';
import type { Deal } from '@skatfall/engine/solver/read';
import { BudgetExceeded, SCENARIO_NODES } from '../packages/engine/src/budget.ts';
import { rounded, timed } from './measure.ts';

const GAMES: GameType[] = ['clubs', 'hearts', 'grand', 'null'];

export function dealAtRandom(count: number): Deal[] {
  const random = seededRandom(2026);
  return Array.from({ length: count }, (_, at) => {
    const cards = shuffled(DECK, random);
    const hands = [setOf(cards.slice(0, 10)), setOf(cards.slice(10, 20)), setOf(cards.slice(20, 30))] as const;
    const seats = { declarer: PLAYERS[at % 3]!, leader: 'forehand' } as const;
    return { position: { game: GAMES[at % GAMES.length]!, ...seats, trick: [], hands }, skat: cards.slice(30) };
  });
}

function goalsFor({ declarer }: Position): Goal[] {
  const [claimant, partner] = othersOf(declarer);
  return [
    { side: 'declarer', tries: [declarer], takesPoints: 40 },
    { side: 'declarer', tries: [declarer], givesTricks: 6 },
    { side: 'declarer', tries: [declarer], takesPoints: 40, givesTricks: 6 },
    { side: 'defenders', tries: [claimant!], uncounted: partner, takesPoints: 40 },
    { side: 'defenders', tries: [claimant!], uncounted: partner, takesPoints: 20, givesPoints: 80 },
  ];
}

/** Asks until the budget is gone. It runs in a process of its own, where no earlier garbage hides what the tables take. */
function spendBudget(): void {
  const budget = { left: SCENARIO_NODES };
  const deals = dealAtRandom(2000).filter(({ position }) => position.game !== 'null');
  const before = process.memoryUsage().arrayBuffers;
  let peak = before;
  const { ms } = timed(() => {
    try {
      for (const { position } of deals) {
        for (const goal of goalsFor(position)) reaches(position, goal, budget);
        peak = Math.max(peak, process.memoryUsage().arrayBuffers);
      }
    } catch (error) {
      if (!(error instanceof BudgetExceeded)) throw error;
    }
  });
  console.log(
    `Mixed goals on one budget: ${SCENARIO_NODES - budget.left} nodes in ${rounded(ms)} ms; ` +
      `the tables took ${rounded((peak - before) / 2 ** 20)} MB at most.`,
  );
}

const self = fileURLToPath(import.meta.url);

export function reportLimits(): void {
  execFileSync(process.execPath, [...process.execArgv, self], { stdio: 'inherit' });
}

if (process.argv[1] === self) spendBudget();
