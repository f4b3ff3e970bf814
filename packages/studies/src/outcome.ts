import type { Outcome, Ruling, Step } from '@skatfall/engine/basics';

/** The head of a ruling: small enough to keep by the hundred. */
export type Summary = Outcome & Pick<Ruling, 'basis' | 'barred' | 'warned'>;

export function summaryOf(ruling: Ruling): Summary {
  const { status, verdict, game, level, score, decision, basis, barred, warned } = ruling;
  return { status, verdict, game, level, score, decision, basis, barred, warned };
}

/**
 * From the largest to the smallest. `sanction`: others are barred or warned, which is all that is at stake in many
 * cases before the play. `open`: the first outcome has a verdict, and the second has none.
 */
export const EFFECTS = ['verdict', 'level', 'score', 'sanction', 'open'] as const;
export type Effect = (typeof EFFECTS)[number];

const sanctionsOf = ({ barred, warned }: Summary): string => JSON.stringify([barred.toSorted(), warned.toSorted()]);

/** A level or score that only one of the two determines is no difference: the other may well be the same. */
export function effectBetween(before: Summary, after: Summary): Effect | undefined {
  if (before.status === 'too-hard' || after.status === 'too-hard') return undefined;
  if (before.verdict !== after.verdict) return after.verdict ? 'verdict' : 'open';
  const value = (['level', 'score'] as const).find(
    (field) => before[field] !== undefined && after[field] !== undefined && before[field] !== after[field],
  );
  return value ?? (after.verdict && sanctionsOf(before) !== sanctionsOf(after) ? 'sanction' : undefined);
}

export function citedText({ text, clause, precedent }: Step): string {
  const sources = [clause && `ISkO ${clause.number}`, precedent].filter(Boolean).join('; ');
  return sources ? `${text} (${sources})` : text;
}
