import type { Review } from '../engine/review.ts';
import { t } from './words.ts';

export function headlineOf({ problem, misfit }: Review): string {
  if (problem?.code === 'failure') return t.failure;
  return misfit === undefined ? t.impossible : t.misfit(misfit + 1);
}
