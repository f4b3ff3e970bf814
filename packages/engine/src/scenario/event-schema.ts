import * as z from 'zod/mini';
import { SEATS } from '../cards/seat.ts';
import { fold, vocabulary } from '../notation/words.ts';
import { DEAL_FAULTS, REMARK_KINDS, type EventOf, type EventType, type ScenarioEvent } from './events.ts';
import { flag, integer, isMap, readKeys, readWord, report, someOf, text, word } from './fields.ts';
import type { Output, Shape } from './fields.ts';
import { cardsByPlace } from './places-schema.ts';
import { anyBid, card, cardCount, cards, claim, game, holdings, regularBid, seat } from './skat-fields.ts';

const { optional } = z;
const by = seat;
const onlooker = word([...SEATS, 'spectator']);
const official = word([...SEATS, 'referee']);
const pile = word([...SEATS, 'skat', 'table']);
const face = word(['up', 'down']);
const SIDES = ['declarer', 'defenders'] as const;

const FIELDS = {
  'deal-fault': { by, fault: word(DEAL_FAULTS) },
  'take-up-hand': { by },
  'wrong-count': { by: optional(by), counts: someOf([...SEATS, 'skat'], cardCount) },
  'move-cards': {
    by,
    from: pile,
    to: pile,
    count: optional(integer(1, 32)),
    cards: optional(cards(1)),
    seen: optional(flag),
  },
  'cover-skat': { by, deliberate: optional(flag) },
  'look-at-skat': { by: onlooker },
  'expose-skat': { by: optional(by), claim: optional(claim) },
  'look-at-hand': { by: onlooker, of: seat },
  bid: { by, value: anyBid },
  hold: { by },
  pass: { by },
  commit: { by, game },
  auction: { declarer: seat, bid: optional(regularBid) },
  'pass-in': { by },
  'pick-up-skat': { by, from: optional(word(['skat', 'table'])), identifiable: optional(flag) },
  discard: { by, cards: optional(cards()), count: optional(cardCount), held: optional(flag) },
  announce: { by, game, twelveCards: optional(flag) },
  'lay-open': { by, sorted: optional(flag), done: optional(flag), deliberate: optional(flag) },
  'sort-cards': { by },
  play: { by, card: optional(card), cards: optional(cards(0, 2)), pulled: optional(flag) },
  'take-back': { by, card },
  trick: { cards: cards(3, 3) },
  skip: {
    to: integer(0, 10),
    points: optional(someOf(SIDES, integer(0, 120))),
    tricks: optional(someOf(SIDES, integer(0, 10))),
    undecided: optional(flag),
    lead: optional(seat),
    cards: optional(cardsByPlace('played')),
    given: optional(holdings),
  },
  revoke: { by },
  'drop-card': { by, face, card: optional(card) },
  'retrieve-card': { by },
  'leave-tricks': { by },
  'gather-tricks': { by },
  'look-at-tricks': { by: onlooker, last: optional(flag) },
  remark: { by: onlooker, kind: optional(word(REMARK_KINDS)) },
  'show-cards': { by, claim: optional(claim), cards: optional(cards()) },
  'throw-cards': { by, face: optional(face), claim: optional(claim) },
  concede: { by },
  accept: { by },
  'demand-play-on': { by: official },
  'refuse-play-on': { by },
  object: { by },
  'choose-game': { by: official, game },
} satisfies Record<EventType, Shape>;

const SHARED = { says: optional(text), note: optional(text), disputed: optional(flag) };

type Checked = { [T in EventType]: { type: T } & Output<(typeof FIELDS)[T]> & Output<typeof SHARED> };

/** Fails to compile where an event's type has a field that its schema lacks. */
type Complete = { [T in EventType]: keyof EventOf<T> extends keyof Checked[T] ? Checked[T] : unknown }[EventType];

export const EVENT_TYPES = Object.keys(FIELDS) as readonly EventType[];

const shapeOf = (type: EventType): Shape => ({ type: z.literal(type), ...FIELDS[type], ...SHARED });
const typeWords = vocabulary(EVENT_TYPES);
const keysOf = new Map(EVENT_TYPES.map((type) => [type, vocabulary(Object.keys(shapeOf(type)))]));
export const EVENT_KEYS = [...new Set(EVENT_TYPES.flatMap((type) => Object.keys(shapeOf(type))))];
const anyKey = vocabulary(EVENT_KEYS);

function readEvent(input: unknown, context: z.core.ParsePayload): unknown {
  const written = isMap(input) && Object.entries(input).find(([key]) => key === 'type' || fold(key) === 'type');
  if (!written) {
    readKeys(input, anyKey, context);
    return report(context, { code: 'missing-key', word: '' }, ['type']);
  }
  const type = readWord(written[1], typeWords);
  if (!type.ok) return report(context, type.fault, ['type']);
  return { ...readKeys(input, keysOf.get(type.value)!, context), type: type.value };
}

const [first, ...others] = EVENT_TYPES.map((type) => z.strictObject(shapeOf(type)));
const saved = z.discriminatedUnion('type', [first!, ...others]) as z.ZodMiniType as z.ZodMiniType<Complete>;

export const eventSchema: z.ZodMiniType<ScenarioEvent> = z.pipe(z.transform(readEvent), saved);
