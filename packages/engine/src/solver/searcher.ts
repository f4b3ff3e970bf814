import { spend, type Budget } from '../budget.ts';
import { GoalSearch } from './goal-search.ts';
import { pointsIn } from './pack.ts';
import { cardsLeft, FREE, verdictOf, type Play } from './play.ts';
import { Table } from './table.ts';

/** Budget nodes for setting up one question. */
const QUESTION_COST = 8;

/** All that the solver remembers. It belongs to one budget, so no scenario's search depends on another's. */
export class Searcher {
  private readonly table = new Table();
  private readonly goals: GoalSearch;

  constructor(private readonly budget: Budget) {
    this.goals = new GoalSearch(this.table, budget);
  }

  reaches(play: Play): boolean {
    spend(this.budget, QUESTION_COST);
    return verdictOf(play) ?? this.goals.reaches(play);
  }

  /** The card points still to come to the declarer, when each side plays for all it can get. */
  value(play: Play): number {
    const roles = { side: 1, tries: 1, keeps: 1, uncounted: 0 };
    let lower = 0;
    let upper = pointsIn(play.pack, cardsLeft(play));
    while (lower < upper) {
      const need = (lower + upper + 1) >> 1;
      if (this.reaches({ ...play, roles, counted: -1, need, spare: FREE, gives: FREE, takes: FREE })) lower = need;
      else upper = need - 1;
    }
    return lower;
  }
}

const searchers = new WeakMap<Budget, Searcher>();

export function searcherFor(budget: Budget): Searcher {
  if (!searchers.has(budget)) searchers.set(budget, new Searcher(budget));
  return searchers.get(budget)!;
}
