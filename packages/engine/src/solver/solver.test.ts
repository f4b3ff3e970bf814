import { describe, expect, it } from 'vitest';
import { BudgetExceeded } from '../budget.ts';
import { seededRandom } from '../random.ts';
import { exactValue, lineFor, reaches } from './index.ts';
import { playerToPlay, plainReaches, playLine, randomGoal, randomPosition } from './test-kit.ts';

const unlimited = () => ({ left: 1e15 });

function questions(seed, count, tricks) {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () => {
    const position = randomPosition(tricks, random);
    return { position, goal: randomGoal(position, random) };
  });
}

describe('against a plain search', () => {
  it.each([
    [1, 300],
    [2, 1500],
    [3, 1500],
    [4, 200],
  ])('answers every kind of question on %i tricks, from one shared table', (tricks, count) => {
    const budget = unlimited();
    for (const { position, goal } of questions(tricks, count, tricks)) {
      expect(reaches(position, goal, budget), JSON.stringify({ position, goal })).toBe(plainReaches(position, goal));
    }
  });

  it('finds the exact value', () => {
    for (const { position } of questions(5, 100, 4).filter(({ position }) => position.game !== 'null')) {
      const value = exactValue(position, ['CA', 'C7']) - 11;
      const goal = { side: 'declarer', tries: [position.declarer] };
      expect(plainReaches(position, { ...goal, takesPoints: value })).toBe(true);
      expect(plainReaches(position, { ...goal, takesPoints: value + 1 })).toBe(false);
    }
  });

  it('gives legal lines of whole tricks, after which no play changes the result', () => {
    for (const { position, goal } of questions(6, 600, 3)) {
      const { reached, line } = lineFor(position, goal, unlimited());
      expect(reached).toBe(plainReaches(position, goal));
      if (line.length > 0) expect(playLine(position, line).position.trick).toEqual([]);
      const tries = reached ? [] : ['forehand', 'middlehand', 'rearhand'];
      expect(plainReaches(position, { ...goal, tries }, line)).toBe(reached);
      line.forEach((_, played) => {
        const player = playerToPlay(playLine(position, line.slice(0, played)).position);
        expect(plainReaches(position, goal, line.slice(0, played + 1)), player).toBe(reached);
      });
    }
  });
});

describe('the budget', () => {
  it('stops a search and leaves the table sound', () => {
    let stops = 0;
    for (const { position, goal } of questions(7, 60, 7)) {
      const budget = { left: 200 };
      try {
        reaches(position, goal, budget);
      } catch (error) {
        expect(error).toBeInstanceOf(BudgetExceeded);
        stops++;
      }
      budget.left = 1e9;
      expect(reaches(position, goal, budget)).toBe(reaches(position, goal, unlimited()));
    }
    expect(stops).toBeGreaterThan(10);
  });

  it('is charged the same, for the same lines, whatever was solved before', () => {
    const run = ({ position, goal }) => {
      const budget = unlimited();
      return { ...lineFor(position, goal, budget), ...budget };
    };
    const all = questions(8, 40, 7);
    expect(all.toReversed().map(run).toReversed()).toEqual(all.map(run));
  });
});
