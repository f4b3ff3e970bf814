import { REMARK_KINDS, type EventType, type ScenarioEvent } from '@skatfall/engine/basics';
import { actorOf, isNotable, withFields, type Subject } from '../subject.ts';
import type { Series } from '../types.ts';
import type { Flag } from '../words/types.ts';

/** The referee's yes-or-no findings, each with the value that it has when left out. */
const FLAGS: Partial<Record<EventType, Partial<Record<Flag, boolean>>>> = {
  'cover-skat': { deliberate: false },
  'move-cards': { seen: false },
  'pick-up-skat': { identifiable: false },
  discard: { held: false },
  announce: { twelveCards: false },
  'lay-open': { deliberate: false, sorted: true, done: true },
  play: { pulled: false },
  'look-at-tricks': { last: false },
};

function otherFindings(event: ScenarioEvent, { words }: Subject): [fields: object, condition: string][] {
  switch (event.type) {
    case 'remark':
      return REMARK_KINDS.filter((kind) => kind !== event.kind).map((kind) => [{ kind }, words.remark[kind](event.by)]);
    case 'drop-card':
    case 'throw-cards': {
      const face = event.face === 'down' ? 'up' : 'down';
      return [[{ face }, words.face[event.type](event.by, face)]];
    }
    case 'wrong-count':
      return [[{ by: event.by ? undefined : 'dealer' }, words.misdealt(!event.by)]];
    case 'expose-skat':
      return event.by && !event.claim ? [[{ by: undefined }, words.nobodysFault]] : [];
    default:
      return Object.entries(FLAGS[event.type] ?? {}).map(([flag, usual]) => {
        const value = !(Reflect.get(event, flag) ?? usual);
        return [{ [flag]: value === usual ? undefined : value }, words.flag[flag as Flag](actorOf(event)!, value)];
      });
  }
}

export function findings(subject: Subject): Series[] {
  const { scenario, words } = subject;
  return scenario.events.flatMap((event, index) => {
    const isFlagged = Object.keys(FLAGS[event.type] ?? {}).some((flag) => flag in event);
    const others = isFlagged || isNotable(subject, index) ? otherFindings(event, subject) : [];
    if (event.disputed) others.push([{ disputed: undefined, says: event.says }, words.proven(event)]);
    return others.map(([fields, condition]) => [{ condition, scenario: withFields(scenario, index, fields) }]);
  });
}
