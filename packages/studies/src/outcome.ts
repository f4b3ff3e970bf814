import type { Outcome, Ruling } from '@skatfall/engine/basics';

/** The head of a ruling: small enough to keep by the hundred. */
export type Summary = Outcome & Pick<Ruling, 'basis' | 'barred' | 'warned' | 'orders' | 'directions'>;

export function summaryOf(ruling: Ruling): Summary {
  const { status, verdict, game, level, score, decision, basis, barred, warned, orders, directions } = ruling;
  return { status, verdict, game, level, score, decision, basis, barred, warned, orders, directions };
}

/**
 * From the largest to the smallest. `directions`: other bars, warnings or repairs, which is all that is at stake in
 * many cases. `open`: the first outcome has a verdict, and the second has none.
 */
export const EFFECTS = ['verdict', 'level', 'score', 'directions', 'open'] as const;
export type Effect = (typeof EFFECTS)[number];

/** Whom an order names follows from who acted, and an order to play on only repeats the verdict. */
function directionsOf({ barred, warned, orders }: Summary): string {
  const repairs = new Set(orders.map(({ type }) => type).filter((type) => type !== 'play-on'));
  return JSON.stringify([barred, warned, [...repairs]].map((list) => list.toSorted()));
}

/** A level or score that only one of the two determines is no difference: the other may well be the same. */
export function effectBetween(before: Summary, after: Summary): Effect | undefined {
  if (before.status === 'too-hard' || after.status === 'too-hard') return undefined;
  if (before.verdict !== after.verdict) return after.verdict ? 'verdict' : 'open';
  const value = (['level', 'score'] as const).find(
    (field) => before[field] !== undefined && after[field] !== undefined && before[field] !== after[field],
  );
  return value ?? (after.verdict && directionsOf(before) !== directionsOf(after) ? 'directions' : undefined);
}
