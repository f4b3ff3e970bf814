import { DECK, indexOf, isKnown, type Card } from '../cards/card.ts';
import { GAME_TYPES, type GameType } from '../cards/contract.ts';
import { sortCards } from '../cards/order.ts';
import type { Player } from '../cards/seat.ts';
import type { Glance } from '../deals/glance.ts';
import type { Pile, Place, Tally } from '../deals/ledger.ts';
import { fixedPart, tallyKey } from '../deals/tally.ts';
import { auctionOf, nextToCall } from '../game/acts/bidding.ts';
import { gameTypeOf, nextToPlay, phaseOf, tallyOf, type Game, type Played } from '../game/state.ts';
import type { HandView, TableView } from './table-view.ts';

/** What is known of the cards at one moment. */
export interface Sight {
  /** By card index. */
  places: readonly (Place | undefined)[];
  glance?: Glance;
  isRevoke?: (played: Played) => boolean;
}

const ORDERS = Object.fromEntries(GAME_TYPES.map((type) => [type, sortCards(DECK, type)])) as Record<GameType, Card[]>;

/** A ruling is plain data, so an absent value has no key. */
function present<T extends object>(fields: T): T {
  const kept: Partial<T> = {};
  for (const key in fields) if (fields[key] !== undefined && fields[key] !== false) kept[key] = fields[key];
  return kept as T;
}

function pilesOf(game: Game, { places }: Sight): Record<Pile, Card[]> {
  const piles: Record<Pile, Card[]> = { forehand: [], middlehand: [], rearhand: [], skat: [], table: [] };
  for (const card of ORDERS[gameTypeOf(game) ?? 'grand']) piles[places[indexOf(card)] as Pile]?.push(card);
  return piles;
}

function handOf(game: Game, seat: Player, known: Card[]): HandView {
  const { open, unsorted, thrown, dropped, pulled } = game.hands[seat];
  const { passed, barred } = auctionOf(game);
  const count = Math.max(0, game.counts[seat] - (dropped?.length ?? 0));
  // A dropped card that nobody names may be any of the known ones.
  const cards = dropped ? known.filter((card) => !dropped.some((each) => each.card === card)).slice(0, count) : known;
  const bidding = !game.declarer;
  return present({
    count,
    cards,
    open,
    unsorted,
    thrown,
    dropped,
    pulled,
    passed: bidding && passed.includes(seat),
    barred: bidding && barred.includes(seat),
  });
}

function talliesOf(game: Game, { glance }: Sight): Pick<TableView, 'tricks' | 'points'> {
  const valueOf = (tally: Tally): number | undefined => (tallyKey(tally) ? glance?.valueOf(tally) : fixedPart(tally));
  const declarers = tallyOf(game, 'points', 'declarer');
  const inTricks = valueOf({ ...declarers, withSkat: false });
  const withSkat = inTricks === undefined || phaseOf(game) === 'over' ? valueOf(declarers) : undefined;
  return {
    tricks: present({
      declarer: valueOf(tallyOf(game, 'tricks', 'declarer')),
      defenders: valueOf(tallyOf(game, 'tricks', 'defenders')),
    }),
    points: present({
      declarer: withSkat ?? inTricks,
      defenders: valueOf(tallyOf(game, 'points', 'defenders')),
      skatCounted: withSkat !== undefined,
    }),
  };
}

function turnOf(game: Game): Player | undefined {
  const phase = phaseOf(game);
  if (phase === 'play') return nextToPlay(game);
  if (phase === 'over') return undefined;
  return game.declarer ?? nextToCall(auctionOf(game));
}

export function tableOf(game: Game, sight: Sight): TableView {
  const piles = pilesOf(game, sight);
  const { exposed, covered, held } = game.skat;
  const lying = game.trick.length > 0 ? game.trick : (game.lastTrick?.cards ?? []);
  const trick = lying.flatMap((played) =>
    played.cards.map((card, index) => {
      const named = isKnown(card) ? card : (DECK[sight.places.indexOf(played.places[index])] ?? card);
      return present({ seat: played.seat, card: named, irregular: played.irregular || sight.isRevoke?.(played) });
    }),
  );
  return present({
    seats: game.seats,
    phase: phaseOf(game),
    hands: {
      forehand: handOf(game, 'forehand', piles.forehand),
      middlehand: handOf(game, 'middlehand', piles.middlehand),
      rearhand: handOf(game, 'rearhand', piles.rearhand),
    },
    skat: present({ count: game.counts.skat, cards: piles.skat, exposed, covered, held }),
    loose: { count: game.counts.table, cards: piles.table },
    trick,
    trickWinner: game.trick.length === 0 ? game.lastTrick?.winner : undefined,
    tricksPlayed: game.tricksPlayed,
    ...talliesOf(game, sight),
    tricksLying: game.lying?.side,
    declarer: game.declarer,
    bid: game.declarer ? game.bid : game.auction?.value || undefined,
    game: game.game,
    lead: phaseOf(game) === 'play' ? game.leader : undefined,
    turn: turnOf(game),
  });
}
