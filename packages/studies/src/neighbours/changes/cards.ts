import { contractOf, DECK, indexOf, isKnown, playSuitOf, PLAYERS, rankOf } from '@skatfall/engine/basics';
import type { Card, GameType, KnownCards, MaybeCard, Scenario, ScenarioEvent } from '@skatfall/engine/basics';
import { declarerOf, tableBefore, withFields, type Subject } from '../subject.ts';
import type { Change, Series } from '../types.ts';

export type Place = keyof KnownCards;

/** A full deal has 360 swaps between places. With most cards unknown there are more, each of them dearer to rule. */
export const MOST_SWAPS = 360;

const cardsNamedIn = (event: ScenarioEvent): MaybeCard[] => [
  ...('card' in event && event.card ? [event.card] : []),
  ...('cards' in event && Array.isArray(event.cards) ? event.cards : []),
];

/** Cards that went into a trick stay: with others, the tricks would be another game's. */
export const playedCards = ({ events }: Scenario): Card[] =>
  events
    .flatMap((event) => {
      if (event.type === 'skip') return event.cards?.played ?? [];
      return event.type === 'play' || event.type === 'trick' ? cardsNamedIn(event) : [];
    })
    .filter(isKnown);

/** Where each unplayed card was last said to lie. */
function placesOf(scenario: Scenario): Map<Card, Place> {
  const lists = scenario.events.map((event): KnownCards => {
    if (event.type === 'skip') return event.cards ?? {};
    const cards = cardsNamedIn(event).filter(isKnown);
    if (event.type === 'discard') return { skat: cards };
    return event.type === 'show-cards' ? { [event.by]: cards } : {};
  });
  const places = new Map<Card, Place>();
  for (const [place, cards] of [scenario.cards ?? {}, ...lists].flatMap((list) => Object.entries(list)))
    for (const card of cards) places.set(card, place as Place);
  for (const card of playedCards(scenario)) places.delete(card);
  return places;
}

const exchanged = (scenario: Scenario, a: Card, b: Card): Scenario =>
  JSON.parse(JSON.stringify(scenario), (key, value: unknown) => {
    if (key === 'says' || (value !== a && value !== b)) return value;
    return value === a ? b : a;
  }) as Scenario;

/** The card goes elsewhere, in exchange for one that nobody has named. */
function moved(scenario: Scenario, card: Card, from: Place, to: Place): Scenario | undefined {
  const move = (known: KnownCards): KnownCards => ({
    ...known,
    [from]: known[from]!.filter((each) => each !== card),
    [to]: [...(known[to] ?? []), card],
  });
  const index = scenario.events.findLastIndex((event) => event.type === 'skip' && event.cards?.[from]?.includes(card));
  const skip = scenario.events[index];
  if (skip?.type === 'skip') return withFields(scenario, index, { cards: move(skip.cards!) });
  return scenario.cards?.[from]?.includes(card) ? { ...scenario, cards: move(scenario.cards) } : undefined;
}

/** Jacks first, then cards of one suit, near ones before distant ones. */
function distance(a: Card, b: Card, game: GameType): number {
  const apart = Math.abs(indexOf(a) - indexOf(b));
  if (playSuitOf(a, game) !== playSuitOf(b, game)) return 100 + Math.abs((indexOf(a) % 8) - (indexOf(b) % 8));
  return rankOf(a) === 'J' && rankOf(b) === 'J' ? apart / 100 : apart;
}

/** Every exchange of two unplayed cards of which at least one is named, the smallest first. */
export function allSwaps(subject: Subject): (() => Change)[] {
  const { scenario, words } = subject;
  const table = tableBefore(subject, scenario.events.length);
  const { type } = contractOf(table.game ?? 'unknown');
  const game = type === 'unknown' ? 'grand' : type;
  const places = placesOf(scenario);
  const played = playedCards(scenario);
  const defending = (place: Place): boolean => place !== 'skat' && place !== declarerOf(subject);
  const overlap = (a: Place, b: Place): boolean =>
    a === b || ([a, b].includes('defenders') && defending(a) && defending(b));
  const roomy = ([...PLAYERS, 'skat'] as const).filter((place) => {
    const { count, cards } = place === 'skat' ? table.skat : table.hands[place];
    return cards.length < count;
  });

  const swaps: { size: number; change: () => Change }[] = [];
  for (const [a, from] of places) {
    for (const to of roomy.filter((place) => !overlap(from, place))) {
      const variant = moved(scenario, a, from, to);
      const size = rankOf(a) === 'J' ? 0.5 : 50;
      if (variant) swaps.push({ size, change: () => ({ condition: words.moved(a, from, to), scenario: variant }) });
    }
    for (const b of DECK.filter((card) => !played.includes(card))) {
      const to = places.get(b);
      // Of two named cards, the sentence starts from the one in the skat, or else from the first in the deck.
      if (to && (overlap(from, to) || to === 'skat' || (from !== 'skat' && indexOf(b) < indexOf(a)))) continue;
      swaps.push({
        size: distance(a, b, game) + (to ? 0 : 30),
        change: () => ({ condition: words.swapped(a, from, b, to), scenario: exchanged(scenario, a, b) }),
      });
    }
  }
  return swaps.sort((x, y) => x.size - y.size).map(({ change }) => change);
}

function* once(change: () => Change): Series {
  yield change();
}

export const swaps = (subject: Subject): Series[] => allSwaps(subject).slice(0, MOST_SWAPS).map(once);
