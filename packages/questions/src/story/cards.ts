import { isPlayer, PLAYERS, rankOf, sortCards, suitOf, contractOf } from '@skatfall/engine/basics';
import type { Card, GameType, Holding, KnownCards, TableView } from '@skatfall/engine/basics';
import { roleAt, type Passage, type Teller } from './teller.ts';

function gameTypeAt({ game }: TableView): GameType {
  const type = game ? contractOf(game).type : 'unknown';
  return type === 'unknown' ? 'grand' : type;
}

/** As players name a hand: the jacks, unless the game is Null, then suit by suit. */
export function groupsOf(cards: readonly Card[], table: TableView): { jacks: Card[]; suits: Card[][] } {
  const game = gameTypeAt(table);
  const sorted = sortCards(cards, game);
  const jacks = game === 'null' ? [] : sorted.filter((card) => rankOf(card) === 'J');
  const rest = sorted.filter((card) => !jacks.includes(card));
  return { jacks, suits: [...new Set(rest.map(suitOf))].map((suit) => rest.filter((card) => suitOf(card) === suit)) };
}

/** What is known of the hands at this table, the declarer's first. */
export function tellHands(cards: KnownCards, table: TableView, teller: Teller, still: boolean): Passage[] {
  const role = roleAt(table.declarer, table.seats);
  const places = [...new Set([table.declarer ?? 'forehand', ...PLAYERS, 'defenders'] as const)];
  return places.flatMap((place) => {
    const known = cards[place] ?? [];
    const whole = isPlayer(place) && known.length >= table.hands[place].count;
    return known.length > 0
      ? [teller.holds(isPlayer(place) ? role(place) : place, known, table, { whole, still })]
      : [];
  });
}

/** Counts at one place share a sentence. Two facts about `a-defender` may concern different players. */
export function tellHoldings(given: Holding[] = [], table: TableView, teller: Teller, still: boolean): Passage[] {
  const together = (a: Holding, b: Holding): boolean =>
    a === b || (a.seat === b.seat && a.seat !== 'a-defender' && !a.card && !b.card);
  return given
    .filter((holding) => given.find((other) => together(holding, other)) === holding)
    .map((first) =>
      teller.holdings(
        given.filter((other) => together(first, other)),
        roleAt(table.declarer, table.seats),
        still,
      ),
    );
}

/** A holding's bounds, in the forms that have words of their own. */
export function boundsOf({ min, max }: Holding): {
  form: 'none' | 'exactly' | 'at-least' | 'at-most' | 'between' | 'any';
  min: number;
  max: number;
} {
  const [low, high] = [min ?? (max === undefined ? 1 : 0), max ?? Infinity];
  const open = high === Infinity ? (low === 0 ? 'any' : 'at-least') : low === 0 ? 'at-most' : 'between';
  return { form: high === 0 ? 'none' : low === high ? 'exactly' : open, min: low, max: high };
}
