import { spend, type Budget } from '../budget.ts';
import { GoalSearch } from './goal-search.ts';
import { pointsIn } from './pack.ts';
import { cardsLeft, isPointRace, verdictOf, type Play } from './play.ts';
import { PointSearch } from './point-search.ts';
import { ShapeTable } from './shape-table.ts';

/** Budget nodes for setting up one question. */
const QUESTION_COST = 8;

/** Small steps towards the exact value find more in the table than halving would. */
const STEP = 2;

/** All that the solver remembers. It belongs to one budget, so no scenario's search depends on another's. */
export class Searcher {
  private readonly goals: GoalSearch;
  private readonly points: PointSearch;

  constructor(private readonly budget: Budget) {
    const shapes = new ShapeTable();
    this.goals = new GoalSearch(shapes, budget);
    this.points = new PointSearch(shapes, budget);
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
    for (let need = (upper + 1) >> 1; lower < upper;) {
      const bound = this.points.bound(play, need);
      if (bound >= need) lower = bound;
      else upper = bound;
      const middle = (lower + upper + 1) >> 1;
      need = bound >= need ? Math.min(middle, lower + STEP) : Math.max(middle, upper + 1 - STEP);
    }
    return lower;
  }
}

const searchers = new WeakMap<Budget, Searcher>();

export function searcherFor(budget: Budget): Searcher {
  if (!searchers.has(budget)) searchers.set(budget, new Searcher(budget));
  return searchers.get(budget)!;
}
