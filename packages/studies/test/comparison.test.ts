import { caseById } from '@skatfall/cases';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { aligned } from '../src/comparison/alignment.ts';
import { compareScenarios } from '../src/index.ts';

const compare = (left, right) => compareScenarios(caseById(left).scenario, caseById(right).scenario).value;
const textOf = (parts) => parts?.map(({ text }) => text).join('');
const marksOf = (parts) => textOf(parts?.filter(({ marked }) => marked));
const differing = (rows) => rows.filter(({ differs }) => differs);

it('marks the swapped jacks and nothing else of the facts', () => {
  const { effect, facts, events, steps } = compare(
    'skge-252-2008-club-jack-in-skat',
    'skge-252-2008-heart-jack-in-skat',
  );
  expect(effect).toBe('verdict');
  expect(differing(facts).map(({ label }) => label)).toEqual(['Mittelhand', 'Skat']);
  expect(differing(facts).map(({ left, right }) => [marksOf(left), marksOf(right)])).toEqual([
    ['Herz-Bube, ', 'Kreuz-Bube, '],
    ['Kreuz-Bube', 'Herz-Bube'],
  ]);
  expect(differing(events)).toEqual([]);
  expect(differing(steps).length).toBeGreaterThan(0);
  expect(differing(steps).length).toBeLessThan(steps.length);
});

it('sets an event that only one side has against a gap', () => {
  const { events } = compare('skge-158-2008-telling-pass', 'skge-158-2008-picks-up-first');
  expect(differing(events).map(({ left, right }) => [textOf(left), textOf(right)])).toEqual([
    [undefined, expect.stringContaining('Skat')],
  ]);
});

it('takes neither captions, nor the order of cards, nor a default for a difference', () => {
  const { scenario } = caseById('skge-252-2008-club-jack-in-skat');
  const retold = {
    ...scenario,
    table: 3,
    cards: { skat: ['CJ'], middlehand: ['DJ', 'SJ', 'HJ'] },
    events: scenario.events.map((event) => ({ ...event, note: 'anders', says: 'anders' })),
  };
  const { effect, ...sections } = compareScenarios(scenario, retold).value;
  expect(effect).toBeUndefined();
  expect(differing(Object.values(sections).flat())).toEqual([]);
});

it('passes on why a side cannot be ruled', () => {
  const { scenario } = caseById('skge-252-2008-club-jack-in-skat');
  const impossible = { ...scenario, cards: { forehand: ['CJ'], skat: ['CJ'] } };
  expect(compareScenarios(scenario, impossible)).toMatchObject({ ok: false, error: { path: /^cards/ } });
});

it('loses and reorders nothing when it aligns two lists', () => {
  const text = fc
    .array(fc.constantFrom('Vorhand', 'spielt', 'Pik-7', 'nicht'), { minLength: 1 })
    .map((words) => words.join(' '));
  const list = fc.array(fc.record({ key: fc.constantFrom('a', 'b', 'c'), text }));
  const property = fc.property(list, list, (left, right) => {
    const rows = aligned(left, right);
    expect(rows.flatMap((row) => textOf(row.left) ?? [])).toEqual(left.map((item) => item.text));
    expect(rows.flatMap((row) => textOf(row.right) ?? [])).toEqual(right.map((item) => item.text));
    for (const row of rows) expect(row.differs).toBe(textOf(row.left) !== textOf(row.right));
  });
  fc.assert(property, { seed: 3 });
});
