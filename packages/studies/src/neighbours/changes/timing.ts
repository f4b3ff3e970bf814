import { allowedEvents, contractOf, isPlayer, rule, UNKNOWN } from '@skatfall/engine';
import type { EventOf, EventType, Scenario, ScenarioEvent, Seat } from '@skatfall/engine';
import { actorOf, declarerOf, notableEvents, seatsOf, withEvents, type Subject } from '../subject.ts';
import type { Series } from '../types.ts';

/** Enough to complete a trick, or to get from the auction to the announcement. */
const MOST_STEPS_ON = 3;

type Movable = EventOf<'object' | 'retrieve-card'>;

/** Too little to judge anything, which is not needed to see whose turn it is. */
const TABLE_NODES = 1000;

/** The regular next thing, with no card named. `innocent` takes up his hand or wins the auction, where that is next. */
function nextEvent(scenario: Scenario, innocent: Seat): ScenarioEvent | undefined {
  const ruled = rule(scenario, { nodes: TABLE_NODES });
  if (!ruled.ok) return undefined;
  const { turn, declarer, bid } = ruled.value.timeline.at(-1)?.table ?? ruled.value.opening;
  const expected = allowedEvents(scenario).flatMap(({ type, expected }) => (expected ? type : []));
  const lastOf = <T extends EventType>(type: T): EventOf<T> | undefined =>
    scenario.events.findLast((event) => event.type === type) as EventOf<T> | undefined;

  if (!declarer) {
    if (!isPlayer(innocent) || !expected.includes('auction')) return undefined;
    if (lastOf('deal-fault') && lastOf('take-up-hand')?.by !== innocent) return { type: 'take-up-hand', by: innocent };
    return { type: 'auction', declarer: innocent, bid };
  }
  if (expected.includes('pick-up-skat')) return { type: 'pick-up-skat', by: declarer };
  if (expected.includes('discard')) return { type: 'discard', by: declarer, count: 2 };
  if (expected.includes('announce'))
    return { type: 'announce', by: declarer, game: contractOf(lastOf('commit')?.game ?? 'unknown').type };
  return turn && expected.includes('play') ? { type: 'play', by: turn, card: UNKNOWN } : undefined;
}

/** `event` comes after ever more of what followed it, and then after regular play that the scenario does not tell. */
function* later({ scenario, words }: Subject, index: number, event: Movable): Series {
  const before = scenario.events.slice(0, index);
  const after = scenario.events.slice(index + 1);
  for (const [passed, anchor] of after.entries()) {
    const events = [...before, ...after.toSpliced(passed + 1, 0, event)];
    yield { condition: words.later(event, anchor), scenario: withEvents(scenario, events) };
  }
  const events = [...before, ...after];
  for (let step = 0; step < MOST_STEPS_ON; step++) {
    const next = nextEvent(withEvents(scenario, events), event.by);
    if (!next) return;
    events.push(next);
    const winner = events.slice(-step - 1).find((each) => each.type === 'auction')?.declarer;
    yield { condition: words.later(event, next, winner), scenario: withEvents(scenario, [...events, event]) };
  }
}

/** An earlier objection brings the referee, so what came after it does not happen. */
function* earlier({ scenario, words }: Subject, index: number, event: Movable, first: number): Series {
  for (let place = index - 1; place > first; place--) {
    const rest = event.type === 'object' ? [] : scenario.events.toSpliced(index, 1).slice(place);
    const events = [...scenario.events.slice(0, place), event, ...rest];
    const anchor = scenario.events[place]!;
    if (event.type === 'object' && actorOf(anchor) === event.by && index === scenario.events.length) continue;
    yield { condition: words.earlier(event, anchor), scenario: withEvents(scenario, events) };
  }
}

/** The end of the list counts as an objection by the other side. */
function impliedObjection(subject: Subject, act: ScenarioEvent): Movable {
  const declarer = declarerOf(subject);
  const others = seatsOf(subject).filter((seat) => seat !== actorOf(act));
  return { type: 'object', by: others.find((seat) => seat === declarer) ?? others[0]! };
}

export function timing(subject: Subject): Series[] {
  const { events } = subject.scenario;
  const [first, act] = notableEvents(subject)[0] ?? [];
  if (first === undefined || !act) return [];
  const all = events.some(({ type }) => type === 'object') ? events : [...events, impliedObjection(subject, act)];
  return all.flatMap((event, index) =>
    event.type === 'object' || event.type === 'retrieve-card'
      ? [later(subject, index, event), earlier(subject, index, event, first)]
      : [],
  );
}
