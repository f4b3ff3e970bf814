import { spend, type Budget } from '../budget.ts';
import { GoalSearch } from './goal-search.ts';
import { pointsIn } from './pack.ts';
import { cardsLeft, isPointRace, verdictOf, type Play } from './play.ts';
import { PointSearch } from './point-search.ts';
import { Table } from './table.ts';

/** Budget nodes for setting up one question. */
const QUESTION_COST = 8;

/** All that the solver remembers. It belongs to one budget, so no scenario's search depends on another's. */
export class Searcher {
  private readonly table = new Table();
  private readonly goals: GoalSearch;
  private readonly points: PointSearch;

  constructor(private readonly budget: Budget) {
    this.goals = new GoalSearch(this.table, budget);
    this.points = new PointSearch(this.table, budget);
  }

  reaches(play: Play): boolean {
    spend(this.budget, QUESTION_COST);
    const verdict = verdictOf(play);
    if (verdict !== undefined) return verdict;
    if (!isPointRace(play)) return this.goals.reaches(play);
    const isDeclarers = play.roles.side === 1;
    const need = isDeclarers ? play.need : pointsIn(play.pack, cardsLeft(play)) - play.need + 1;
    return this.points.bound(play, need) >= need === isDeclarers;
  }

  /** The card points still to come to the declarer, when each side plays for all it can get. */
  value(play: Play): number {
    let lower = 0;
    let upper = pointsIn(play.pack, cardsLeft(play));
    while (lower < upper) {
      const need = (lower + upper + 1) >> 1;
      const bound = this.points.bound(play, need);
      if (bound >= need) lower = bound;
      else upper = bound;
    }
    return lower;
  }
}

const searchers = new WeakMap<Budget, Searcher>();

export function searcherFor(budget: Budget): Searcher {
  if (!searchers.has(budget)) searchers.set(budget, new Searcher(budget));
  return searchers.get(budget)!;
}
