import { isPlayer, sortCards, type PileView, type Scenario, type TableView } from '@skatfall/engine/basics';

/** The cards just as they were placed. It stands in while the engine has no table, as for an impossible set-up. */
export function bareTable({ cards = {}, start, table = 3 }: Scenario): TableView {
  const pile = (place: keyof typeof cards, size: number): PileView => {
    const known = sortCards(cards[place] ?? []);
    return { count: Math.max(size, known.length), cards: known };
  };
  return {
    seats: table,
    phase: start?.game ? 'play' : start ? 'skat' : 'dealing',
    hands: { forehand: pile('forehand', 10), middlehand: pile('middlehand', 10), rearhand: pile('rearhand', 10) },
    skat: pile('skat', 2),
    loose: { count: 0, cards: [] },
    trick: [],
    tricksPlayed: 0,
    tricks: {},
    points: {},
    declarer: isPlayer(start?.declarer) ? start.declarer : undefined,
    game: start?.game,
  };
}
