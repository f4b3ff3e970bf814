import { isSeat, UNKNOWN, type Actor, type ScenarioEvent } from '@skatfall/engine/basics';
import { actorOf, declarerOf, notableEvents, seatsOf, withEvents, type Subject } from '../subject.ts';
import type { Series } from '../types.ts';

/** These answer an act, so they change sides with it. */
const ANSWERS: readonly ScenarioEvent['type'][] = [
  ...(['retrieve-card', 'take-back', 'object', 'accept', 'demand-play-on', 'refuse-play-on'] as const),
];

/** These belong to the dealer's or the declarer's office, or to a pile. Done by another, they are another case. */
const BOUND: readonly ScenarioEvent['type'][] = [
  ...(['deal-fault', 'wrong-count', 'move-cards', 'commit', 'discard', 'announce', 'lay-open', 'pass-in'] as const),
];

/** The deal cannot go on without these, however irregular they were. */
const NEEDED: readonly ScenarioEvent['type'][] = ['auction', 'discard', 'announce', 'trick', 'skip'];

/** Cards that the first actor showed or played were his, so the other's are unknown. */
function doneBy(event: ScenarioEvent, by: Actor): ScenarioEvent {
  const { says: _says, cards: _cards, ...rest } = event as ScenarioEvent & { cards?: unknown };
  const unnamed = 'card' in event || event.type === 'play' ? { card: UNKNOWN } : {};
  return { ...rest, ...unnamed, by } as ScenarioEvent;
}

/** The act done from the other side of the table or, while there are no sides, from another seat. */
export function sides(subject: Subject): Series[] {
  const { scenario, words } = subject;
  const declarer = declarerOf(subject);
  return notableEvents(subject).flatMap(([index, event]) => {
    const by = actorOf(event);
    if (!by || by === 'referee' || ANSWERS.includes(event.type) || BOUND.includes(event.type)) return [];
    const isOpponent = (seat: Actor): boolean => !declarer || !isSeat(by) || by === declarer || seat === declarer;
    const others = seatsOf(subject).filter((seat) => seat !== by && isOpponent(seat));
    return others.map((other) => {
      const events = scenario.events.map((each, place) => {
        if (place === index) return doneBy(each, other);
        if (place < index || !ANSWERS.includes(each.type)) return each;
        if (actorOf(each) === by) return doneBy(each, other);
        return actorOf(each) === other && isSeat(by) ? doneBy(each, by) : each;
      });
      return [{ condition: words.otherActor(event, other, declarer), scenario: withEvents(scenario, events) }];
    });
  });
}

/** One notable act left out. A dropped card's retrieval goes with it. */
export function omissions(subject: Subject): Series[] {
  const { scenario, words } = subject;
  const acts = notableEvents(subject).filter(([, { type }]) => !NEEDED.includes(type));
  return acts.map(([index, event]) => {
    const undoes = (each: ScenarioEvent): boolean =>
      event.type === 'drop-card' && each.type === 'retrieve-card' && each.by === event.by;
    const events = scenario.events.filter((each, place) => place < index || (place > index && !undoes(each)));
    return [{ condition: words.omitted(event), scenario: withEvents(scenario, events) }];
  });
}

/** A right that the ruling leaves open is used. Consent may need both defenders. */
export function reactions(subject: Subject): Series[] {
  const { scenario, ruling, words } = subject;
  const opponents = seatsOf(subject).filter((seat) => seat !== declarerOf(subject) && seat !== 'dealer');
  return (['accept', 'demand-play-on', 'pass-in'] as const).map((type) => {
    const offered = ruling.options.filter((option) => option.type === type);
    const seats = [...new Set(offered.flatMap(({ seat }) => seat ?? opponents))].slice(0, type === 'accept' ? 2 : 1);
    return seats.map((_, last) => {
      const users = seats.slice(0, last + 1);
      const events = [...scenario.events, ...users.map((by) => ({ type, by }))];
      return { condition: words.reacts(type, users), scenario: withEvents(scenario, events) };
    });
  });
}
