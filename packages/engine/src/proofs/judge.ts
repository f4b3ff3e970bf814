import type { Budget } from '../budget.ts';
import { lineFor, type Goal } from '../solver/index.ts';
import { openCards } from './box.ts';
import { allowanceOf, within } from './effort.ts';
import { byHand, Frame } from './frame.ts';
import { GoalQuestion, positionOf } from './goal-question.ts';
import { inquire, type Finding } from './inquiry.ts';
import { findSeparation } from './separation.ts';
import type { Answer, Layout, LayoutSpace, Witness } from './types.ts';

/** A separating condition is a courtesy, so it gets only this share of the allowance. */
const SEPARATION_SHARE = 0.25;

export function answerOf({ method, yes, no }: Finding, witness: (layout: Layout) => Witness): Answer {
  return { method, ...(yes && { yes: witness(yes) }), ...(no && { no: witness(no) }) };
}

/**
 * Whether the goal can be reached, with open cards and best play, on every fitting layout, on none or on some. With
 * `explain: false` the lines are empty and no separating condition is sought.
 */
export function judgeGoal(space: LayoutSpace, goal: Goal, budget: Budget, { explain = true } = {}): Answer {
  const allowance = allowanceOf(budget);
  const start = budget.left;
  const frame = new Frame(space, byHand(space.declarer), budget);
  const known = explain && frame.root && openCards(frame.root) === 0 && space.find([]);
  if (known) {
    const { reached, line } = lineFor(positionOf(space, known), goal, budget);
    return { method: 'proof', [reached ? 'yes' : 'no']: { layout: known, line } };
  }
  const question = new GoalQuestion(frame, goal);
  const finding = inquire(frame, question);
  const answer = answerOf(finding, (layout) => ({
    layout,
    line: explain ? lineFor(positionOf(space, layout), goal, budget).line : [],
  }));
  const { yes, no } = finding;
  if (!explain || !yes || !no) return answer;
  const effort = Math.min(SEPARATION_SHARE * allowance, allowance - (start - budget.left));
  const exactlyWhen = within(budget, effort, () => findSeparation(frame, question, yes, no));
  return exactlyWhen ? { ...answer, exactlyWhen } : answer;
}
