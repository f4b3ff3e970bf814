import { othersOf, UNKNOWN } from '@skatfall/engine/basics';
import type { Actor, EventType, MaybeCard, Player, ScenarioEvent, TableView } from '@skatfall/engine/basics';
import { patched } from '../fields/patch.ts';
import { FORMS } from './forms.ts';

/** An event while its form is open: any field may be missing. */
export type Entry = { type: EventType } & Record<string, unknown>;

const DECLARERS_ACTS: EventType[] = [
  'pick-up-skat',
  'discard',
  'announce',
  'lay-open',
  'pass-in',
  'show-cards',
  'throw-cards',
  'concede',
  'choose-game',
];
const DEFENDERS_ACTS: EventType[] = ['accept', 'demand-play-on', 'sort-cards', 'remark'];

function likelyActor(type: EventType, table: TableView): Actor {
  if (type === 'deal-fault') return table.seats === 4 ? 'dealer' : 'rearhand';
  if (table.declarer && DECLARERS_ACTS.includes(type)) return table.declarer;
  if (table.declarer && DEFENDERS_ACTS.includes(type)) return othersOf(table.declarer)[0]!;
  return table.turn ?? 'forehand';
}

/** A new event with its most likely values at this table. `actors` are those who may act, where that is known. */
export function newEntry(type: EventType, table: TableView, actors: Actor[] = []): Entry {
  const likely = likelyActor(type, table);
  const by = actors.length === 0 || actors.includes(likely) ? likely : actors[0];
  const game = table.game ?? 'grand';
  const values: Partial<Record<EventType, object>> = {
    'deal-fault': { fault: 'no-cut' },
    'wrong-count': { by: undefined, counts: {} },
    'move-cards': { from: by, to: 'table', count: 1 },
    'look-at-hand': { of: othersOf(by as Player)[0] },
    bid: { value: table.bid ? undefined : 18 },
    auction: { declarer: 'forehand' },
    commit: { game },
    announce: { game },
    'choose-game': { game },
    discard: { count: 2 },
    skip: { to: Math.min(10, (table.tricksPlayed ?? 0) + 1) },
    'drop-card': { face: 'up' },
    'take-back': { card: table.trick.findLast(({ seat }) => seat === by)?.card ?? UNKNOWN },
  };
  return patched<Entry>({ type, by: 'by' in FORMS[type][1] ? by : undefined }, values[type] ?? {});
}

/** The form of `play` has one list for a card, for two, and for none. */
export function entryOf(event: ScenarioEvent): Entry {
  return event.type === 'play' && event.card
    ? patched<Entry>({ ...event }, { card: undefined, cards: [event.card] })
    : { ...event };
}

export function eventOf(entry: Entry): object {
  const cards = entry.cards as MaybeCard[] | undefined;
  if (entry.type !== 'play') return entry;
  return patched(entry, cards?.length === 1 ? { card: cards[0], cards: undefined } : { cards: cards ?? [] });
}

/** Where cards are named, their number is not stated again. */
export function changed(entry: Entry, name: string, value: unknown): Entry {
  const counted = 'count' in FORMS[entry.type][1];
  if (counted && name === 'cards' && value) return patched(entry, { cards: value, count: undefined });
  if (counted && name === 'count') return patched(entry, { count: value, cards: undefined });
  return patched(entry, { [name]: value });
}
