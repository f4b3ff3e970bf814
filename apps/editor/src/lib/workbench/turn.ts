import { isKnown, PLAYERS, type MaybeCard, type Player, type TableView } from '@skatfall/engine/basics';

export const holderOf = (table: TableView, card: MaybeCard): Player | undefined =>
  PLAYERS.find((player) => isKnown(card) && table.hands[player].cards.includes(card));
