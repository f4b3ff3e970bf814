import { BID_VALUES, otherSide, type EventOf, type Scenario, type Side } from '@skatfall/engine';
import { tableBefore, withFields, type Subject } from '../subject.ts';
import type { Change, Series } from '../types.ts';

/** One series downwards and one upwards, each starting with the nearest value. */
function outwards(values: readonly number[], from: number, change: (value: number) => Change): Series[] {
  const [below, above] = [values.filter((value) => value < from), values.filter((value) => value > from)];
  return [below.toReversed().map(change), above.map(change)];
}

export function bids(subject: Subject): Series[] {
  const { scenario, words } = subject;
  const { start, events } = scenario;
  const index = events.findLastIndex(({ type }) => type === 'auction' || type === 'bid');
  const last = events[index];
  const from = tableBefore(subject, events.length).bid ?? BID_VALUES[0]!;
  if (!start && !last) return [];
  const bidding = (bid: number): Scenario =>
    last
      ? withFields(scenario, index, { [last.type === 'bid' ? 'value' : 'bid']: bid })
      : { ...scenario, start: { ...start!, bid } };
  // Below an earlier bid, the last one would be void instead of lower.
  const earlier = events.slice(0, Math.max(index, 0)).map((event) => (event.type === 'bid' ? event.value : 0));
  const values = BID_VALUES.filter((bid) => bid > Math.max(0, ...earlier));
  return outwards(values, from, (bid) => ({ condition: words.bid(bid, from), scenario: bidding(bid) }));
}

/** The least card points with which a side escapes Schneider, wins, and makes Schneider. */
const THRESHOLDS: Record<Side, number[]> = { declarer: [31, 61, 90], defenders: [31, 60, 90] };

/** A claim adds the points still to come, so any value may be the one that matters. */
export const POINTS_AROUND = 15;

function withPoints(subject: Subject, index: number, skip: EventOf<'skip'>, side: Side, value: number): Change {
  const [own, other] = [skip.points?.[side], skip.points?.[otherSide(side)]];
  const points = { ...skip.points, [side]: value };
  // The cards still in play are worth what they were, so one side gains what the other loses.
  if (own !== undefined && other !== undefined) points[otherSide(side)] = other + own - value;
  const undecided = value < THRESHOLDS[side][1]! ? skip.undecided : undefined;
  return {
    condition: subject.words.points(side, value, own, skip.to),
    scenario: withFields(subject.scenario, index, { points, undecided }),
  };
}

export function points(subject: Subject): Series[] {
  const { events } = subject.scenario;
  const index = events.findLastIndex(({ type }) => type === 'skip');
  const skip = events[index];
  if (skip?.type !== 'skip' || tableBefore(subject, index + 1).game?.startsWith('null')) return [];
  return (['declarer', 'defenders'] as const).flatMap((side) => {
    const own = skip.points?.[side];
    const change = (value: number): Change => withPoints(subject, index, skip, side, value);
    if (own === undefined) return skip.to === 10 && skip.points ? [] : [THRESHOLDS[side].map(change)];
    if (side === 'defenders' && skip.points?.declarer !== undefined) return [];
    const isCrossing = (value: number): boolean => THRESHOLDS[side].includes(value > own ? value : value + 1);
    const isNear = (value: number): boolean => skip.to < 10 && Math.abs(value - own) <= POINTS_AROUND;
    const values = Array.from({ length: 121 }, (_, value) => value).filter((each) => isCrossing(each) || isNear(each));
    return outwards(values, own, change);
  });
}
