import { EFFECTS } from '../outcome.ts';
import { CHANGE_KINDS, type Neighbour, type RankedNeighbour } from './types.ts';

/** These kinds yield many changes that say much the same. */
const FOLDED: readonly Neighbour['kind'][] = ['cards', 'side'];

const isAlike = (a: Neighbour, b: Neighbour): boolean =>
  a.kind === b.kind &&
  FOLDED.includes(a.kind) &&
  a.effect === b.effect &&
  a.outcome.barred.length === b.outcome.barred.length &&
  (['verdict', 'level', 'score'] as const).every((field) => a.outcome[field] === b.outcome[field]);

/** That play would go on without the offence is seldom news. A game that ends the other way is. */
const goesOn = ({ outcome }: Neighbour): number => Number(outcome.verdict === 'continue');

/** The largest effect first and, for the same effect, the smallest change. Within a kind, `found` is in that order. */
export function ranked(found: readonly Neighbour[]): RankedNeighbour[] {
  const sorted = found.toSorted(
    (a, b) =>
      EFFECTS.indexOf(a.effect) - EFFECTS.indexOf(b.effect) ||
      goesOn(a) - goesOn(b) ||
      CHANGE_KINDS.indexOf(a.kind) - CHANGE_KINDS.indexOf(b.kind),
  );
  const heads: RankedNeighbour[] = [];
  for (const neighbour of sorted) {
    const head = heads.find((each) => isAlike(each, neighbour));
    if (head) head.alike.push(neighbour);
    else heads.push({ ...neighbour, alike: [] });
  }
  return heads;
}
