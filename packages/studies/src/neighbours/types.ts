import type { Scenario } from '@skatfall/engine/basics';
import type { Effect, Summary } from '../outcome.ts';

/** From the smallest kind of change to the largest. */
export const CHANGE_KINDS = [
  'promise',
  'finding',
  'timing',
  'edition',
  'cards',
  'points',
  'bid',
  'side',
  'reaction',
  'omission',
] as const;
export type ChangeKind = (typeof CHANGE_KINDS)[number];

export interface Change {
  /** What follows "wenn" or "if". */
  condition: string;
  scenario: Scenario;
}

/** Ever larger changes to one thing, such as ever higher bids. It is followed only until the verdict turns. */
export type Series = Iterable<Change>;

export interface Neighbour extends Change {
  kind: ChangeKind;
  effect: Effect;
  outcome: Summary;
  /** "Anders zu entscheiden wäre, wenn …", whole. */
  sentence: string;
}

export interface RankedNeighbour extends Neighbour {
  /** Further changes of the same kind with the same outcome. */
  alike: Neighbour[];
}

export interface Search {
  /** Series finished, and all series. */
  done: number;
  total: number;
  /** Changed scenarios: all that were looked at, those that cannot be, and those beyond the work limit. */
  tried: number;
  impossible: number;
  tooHard: number;
  neighbours: RankedNeighbour[];
  /** What the search leaves out for this scenario, one sentence each. */
  notTried: string[];
}
