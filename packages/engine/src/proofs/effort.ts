import { BudgetExceeded, type Budget } from '../budget.ts';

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
