import { readFileSync } from 'node:fs';
import { CASES } from '@skatfall/cases';
import { writeScenario } from '@skatfall/engine';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { COLLECTION_LIMITS, isCollection, readCollection, writeCollection } from '../src/index.ts';

const FIXTURE = readFileSync(new URL('fixtures/collection-1.yaml', import.meta.url), 'utf8');
const fixture = readCollection(FIXTURE).value;

it('opens a file of release 1.0', () => {
  expect(fixture).toMatchObject({
    title: 'Regelausschuss, Herbst 2026',
    description: 'Zwei Fälle vom Vereinsabend.\nDer zweite ist noch offen.',
    scenarios: [
      { edition: 2022, expect: { verdict: 'lost', score: -144, comment: 'Einstimmig: 4.1.4 gilt auch hier.' } },
      { edition: 2006, table: 4, start: { game: 'null' } },
    ],
  });
});

it.each([
  ['Windows line ends and a byte order mark', `\uFEFF${FIXTURE.replaceAll('\n', '\r\n')}`],
  ['a bare null and German cards', FIXTURE.replace('"null"', 'null').replace('CJ', 'Kreuz-Bube')],
  ['JSON', JSON.stringify(fixture)],
  ['indented JSON', JSON.stringify(fixture, null, '\t')],
])('reads the same collection from %s', (_, text) => {
  expect(isCollection(text)).toBe(true);
  expect(readCollection(text)).toEqual({ ok: true, value: fixture });
});

it.each([0, 60])('gives back %i cases of the library', (count) => {
  const collection = { collection: 1, title: '2026', scenarios: CASES.slice(0, count).map(({ scenario }) => scenario) };
  expect(readCollection(writeCollection(collection))).toEqual({ ok: true, value: collection });
});

it('keeps any words as they were typed', () => {
  const words = fc.string({ unit: fc.constantFrom(...'aä„“"\':#-{[&*|>\\ \t\n'), maxLength: 60 }).map((s) => `${s}x`);
  const property = fc.property(words, words, fc.constantFrom('', '\n', '\n\n'), (title, comment, end) => {
    const scenario = { ...fixture.scenarios[0], description: title + end, expect: { comment: comment + end } };
    const collection = { collection: 1, title, description: comment + end, scenarios: [scenario, scenario] };
    expect(readCollection(writeCollection(collection))).toEqual({ ok: true, value: collection });
  });
  fc.assert(property, { seed: 7, numRuns: 150 });
});

it('does not take a scenario for a collection', () => {
  const scenario = { ...fixture.scenarios[0], description: 'From our\ncollection: 1' };
  for (const format of ['yaml', 'json']) expect(isCollection(writeScenario(scenario, format))).toBe(false);
});

it.each([
  [FIXTURE.replace('CJ', 'Kreuz-Bbe'), { code: 'unknown-card', path: 'scenarios[0].events[0].card', line: 13 }],
  [FIXTURE.replace('collection: 1', 'collection: 2'), { code: 'unsupported-format' }],
  [FIXTURE.replace('title: Regel', 'titel: Regel'), { code: 'unknown-key', line: 3 }],
  [FIXTURE.replace('edition: 2022', 'edition: [2022'), { code: 'syntax' }],
  ['collection: 1\ntitle: [a]\nscenarios: []', { code: 'wrong-type', line: 2 }],
  ['collection: 1\nscenarios:\n  - &a { format: 1 }\n  - *a', { path: 'scenarios[1]' }],
  ['format: 1', { code: 'not-a-collection' }],
  ['', { code: 'not-a-collection' }],
  [`collection: 1\nscenarios: [${'{},'.repeat(COLLECTION_LIMITS.scenarios + 1)}]`, { code: 'too-many-scenarios' }],
  [`collection: 1\ntitle: ${'ä'.repeat(COLLECTION_LIMITS.bytes / 2)}`, { code: 'too-large' }],
])('says what is wrong, and where (%#)', (text, error) => {
  expect(readCollection(text)).toMatchObject({ ok: false, error });
});
