import { CASES } from '@skatfall/cases';
import {
  allowedEvents,
  checkScenario,
  DECK,
  PLAYERS,
  readScenario,
  rule,
  RULING_FIELDS,
  SEATS,
} from '@skatfall/engine';
import { randomScenario } from '@skatfall/engine/testing';
import { describe, expect, it } from 'vitest';
import { everyField, fuzz, FUZZ_TIMEOUT } from './chance.ts';

/** Enough for most claims, and quick to run out on the others. */
const NODES = 20_000;
const GAMES = [
  'clubs',
  'hearts hand',
  'grand',
  'grand hand schneider',
  'spades schwarz',
  'grand ouvert',
  'null',
  'null hand ouvert',
  'null schneider',
  'unknown',
];
const EVENTS = [...everyField.events, ...CASES.flatMap(({ scenario }) => scenario.events)];
const TYPES = [...new Set(EVENTS.map(({ type }) => type))];

/** Some event of any type, with other people, cards and games in it. */
function strangeEvent({ pick, below }) {
  const type = pick(TYPES);
  const event = { ...pick(EVENTS.filter((each) => each.type === type)), says: undefined, note: undefined };
  const vary = (key, value) => {
    if (below(2)) return value;
    if (SEATS.includes(value)) return pick([...PLAYERS, ...SEATS]);
    if (DECK.includes(value)) return pick(['??', pick(DECK)]);
    return key === 'game' ? pick(GAMES) : value;
  };
  return { ...JSON.parse(JSON.stringify(event), vary), disputed: below(12) === 0 };
}

/** A sound scenario in which events are added, dropped or swapped, or the setting is changed. */
function upset(scenario, chance) {
  const { below, pick } = chance;
  const events = scenario.events.slice(0, pick([Infinity, below(scenario.events.length + 1)]));
  for (let edits = 1 + below(4); edits > 0; edits--) {
    const at = pick([events.length, below(events.length + 1)]);
    const moved = below(4) === 0 ? events.splice(below(events.length), 1) : [strangeEvent(chance)];
    if (below(8) > 0) events.splice(at, 0, ...moved);
  }
  const start = scenario.start?.game && { ...scenario.start, game: pick(GAMES) };
  const change = pick([{}, {}, {}, { table: 4 }, { edition: pick([2006, 2022]) }, { cards: undefined }, { start }]);
  const { format, edition, table, cards, given } = scenario;
  return { format, edition, table, cards, given, start: scenario.start, events, ...change };
}

function expectAnswer(data) {
  const scenario = checkScenario(data);
  if (!scenario.ok) return;
  const lang = scenario.value.events.length % 2 ? 'de' : 'en';
  const result = rule(scenario.value, { lang, nodes: NODES });
  expect(JSON.stringify(result)).not.toMatch(/undefined|NaN|\[object|:null/);
  if (!result.ok) {
    expect(result.error).toMatchObject({ message: expect.stringMatching(/\w/), path: expect.any(String) });
    // Going on without the refused event reaches the rules far more often.
    const [, index] = /^events\[(\d+)/.exec(result.error.path) ?? [];
    if (index) expect(data.events[index]).toBeDefined();
    return index && expectAnswer({ ...data, events: data.events.toSpliced(index, 1) });
  }

  const ruling = result.value;
  expect(ruling.timeline).toHaveLength(scenario.value.events.length);
  expect(ruling.branches.length).toBeLessThanOrEqual(32);
  for (const field of ruling.undetermined) expect(ruling[field]).toBeUndefined();
  if (ruling.status === 'ruled') expect(ruling.verdict).toBeDefined();
  for (const { verdict, score } of [ruling, ...ruling.branches]) {
    if (score !== undefined) expect([verdict, Math.sign(score)]).toEqual(score > 0 ? ['won', 1] : ['lost', -1]);
  }
  for (const { example } of ruling.branches) {
    const cards = Object.values(example).flat();
    expect(new Set(cards).size).toBe(cards.length);
  }
  // Neither the language nor the timeline may change what is decided.
  const plain = rule(scenario.value, { lang: lang === 'de' ? 'en' : 'de', timeline: false, nodes: NODES }).value;
  for (const key of ['status', ...RULING_FIELDS, 'orders', 'options', 'clauses'])
    expect(plain[key]).toEqual(ruling[key]);
  expect(allowedEvents(scenario.value)).toBeInstanceOf(Array);
}

describe('on any scenario, the engine gives a coherent ruling or a message', FUZZ_TIMEOUT, () => {
  it.each([
    `{ format: 1, edition: 2006, start: { declarer: forehand, game: grand }, events: [
      { type: show-cards, by: forehand, claim: { gives: 0 } }, { type: wrong-count, counts: { rearhand: 9, skat: 3 } } ] }`,
    `{ format: 1, start: { declarer: forehand }, cards: { forehand: CJ SJ CA CK CQ S9 S7 HA H9 D9, skat: C8 DA }, events: [
      { type: play, by: forehand, card: CJ }, { type: announce, by: forehand, game: hearts hand schwarz },
      { type: play, by: rearhand, card: H7 } ] }`,
  ])('a proof is asked for while the hands are uneven (%#)', (text) => {
    expect(rule(readScenario(text).value).ok).toBe(true);
  });
  it('upset random games', () => fuzz(150, (chance) => upset(randomScenario(chance.seed), chance), expectAnswer));
  it('upset library cases', () => fuzz(300, (chance) => upset(chance.pick(CASES).scenario, chance), expectAnswer));
});
