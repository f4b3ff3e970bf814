import type { Statement } from '@skatfall/engine/basics';
import type { Situation } from './situation.ts';

export type MistakeKind =
  // Of the verdict.
  | 'other-edition'
  | 'other-side'
  | 'claim-believed'
  | 'play-on'
  | 'ended'
  | 'redeal'
  | 'passed-in'
  | 'barred'
  | 'not-barred'
  // Of the count.
  | 'not-doubled'
  | 'schneider-awarded'
  | 'level-too-high'
  | 'level-missed'
  | 'skat-forgotten'
  | 'hand-forgotten'
  | 'game-forgotten'
  | 'ouvert-forgotten'
  | 'bid-ignored'
  | 'bid-scored'
  | 'null-written';

/** A way in which players really get this case wrong, and the answer that it leads to. */
export interface Mistake {
  kind: MistakeKind;
  statement: Statement;
  /** How tempting it is here, compared with the others. */
  weight: number;
  /** The case in which the statement is right, if there is one. */
  from?: Situation;
}

export const scoreOf = (verdict: Statement['verdict'], value: number | undefined): number | undefined =>
  value && (verdict === 'won' ? value : -2 * value);

/** Nobody would call a side Schneider that visibly has more than 30 card points. */
export const mayBeSchneider = ({ table }: Situation, verdict: Statement['verdict']): boolean =>
  (table.points[verdict === 'won' ? 'defenders' : 'declarer'] ?? 0) <= 30;
