import { UNKNOWN, type PileView, type Player, type TableView } from '@skatfall/engine/basics';
import type { Picture } from '../cards/art.ts';
import type { Place } from '../embedding/options.ts';

const picturesOf = ({ count, cards }: PileView, visible: boolean): Picture[] =>
  Array.from({ length: count }, (_, index) => (visible ? (cards[index] ?? UNKNOWN) : 'back'));

export function handPictures(table: TableView, player: Player, show: readonly Place[]): Picture[] {
  const hand = table.hands[player];
  const shown = show.includes(player) || (show.includes('declarer') && table.declarer === player);
  // The true disorder is not recorded. One card out of its place stands for it.
  const cards = hand.unsorted ? hand.cards.slice(0, -1).toSpliced(1, 0, ...hand.cards.slice(-1)) : hand.cards;
  return picturesOf({ ...hand, cards }, hand.thrown !== 'down' && (shown || !!hand.open));
}

export const skatPictures = ({ skat }: TableView, show: readonly Place[]): Picture[] =>
  picturesOf(skat, show.includes('skat') || !!skat.exposed);

/** Loose cards may have come from any hand, so they show only where nothing is hidden. */
export const loosePictures = ({ loose }: TableView, show: readonly Place[]): Picture[] =>
  picturesOf(loose, show.filter((place) => place !== 'declarer').length === 4);

export const droppedPictures = (table: TableView, player: Player): Picture[] =>
  (table.hands[player].dropped ?? []).map(({ face, card }) => (face === 'up' ? card : 'back'));
