import { BudgetExceeded, SCENARIO_NODES, type Budget } from '../budget.ts';

/**
 * Runs `work` on at most `nodes` of the budget, and gives undefined if they run out. The budget object stays the same,
 * since the solver's table belongs to it.
 */
export function within<T>(budget: Budget, nodes: number, work: () => T): T | undefined {
  const before = budget.left;
  const granted = Math.floor(Math.min(nodes, before));
  if (granted <= 0) return undefined;
  budget.left = granted;
  try {
    return work();
  } catch (error) {
    if (error instanceof BudgetExceeded) return undefined;
    throw error;
  } finally {
    budget.left = before - (granted - budget.left);
  }
}

/** Other questions follow, and the witnesses still need their lines. */
const SHARE = 0.45;
const LEAST_SHARE = 0.015;
const samples = new WeakMap<Budget, number>();

/** The nodes for one question. After each sample they shrink, so that hopeless questions cannot starve the rest. */
export function allowanceOf(budget: Budget): number {
  const share = Math.max(LEAST_SHARE, SHARE / (1 + (samples.get(budget) ?? 0)) ** 2);
  return share * Math.min(budget.left, SCENARIO_NODES);
}

export function noteSample(budget: Budget): void {
  samples.set(budget, 1 + (samples.get(budget) ?? 0));
}
