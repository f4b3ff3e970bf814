import { allSwaps, MOST_SWAPS, playedCards } from './changes/cards.ts';
import { POINTS_AROUND } from './changes/numbers.ts';
import type { Subject } from './subject.ts';

export function notTried(subject: Subject): string[] {
  const { scenario, words } = subject;
  const { limits } = words;
  const swaps = allSwaps(subject).length;
  const skip = scenario.events.findLast((event) => event.type === 'skip');
  const hasPlayed = playedCards(scenario).length > 0;
  return [
    limits.combined,
    limits.otherGame,
    hasPlayed && limits.playedCards,
    swaps === 0 ? limits.noCards : limits.unnamedCards,
    swaps > MOST_SWAPS && limits.furtherSwaps(swaps - MOST_SWAPS),
    skip?.points && skip.to < 10 && limits.distantPoints(POINTS_AROUND),
    !skip && hasPlayed && limits.countedPoints,
  ].filter((sentence) => typeof sentence === 'string');
}
