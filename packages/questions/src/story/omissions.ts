import { contractOf, type EventOf } from '@skatfall/engine/basics';
import type { Scene } from './teller.ts';

/** What a declarer left undone before he announced. A reader would take it for granted unless he is told. */
export function omissionsOf(
  { game }: EventOf<'announce'>,
  { before, pickedUp, discarded }: Scene,
): Record<'untouched' | 'undiscarded', boolean> {
  const { type, hand, ouvert } = contractOf(game);
  return {
    untouched: !pickedUp && !before.game && !hand && type !== 'unknown' && (!ouvert || type === 'null'),
    undiscarded: pickedUp && !discarded,
  };
}
