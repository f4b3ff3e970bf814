import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { DECKS, DEFAULT_OPTIONS, optionsQuery, PLACES, readOptions, RULING_MODES, THEMES } from './options.ts';

const read = (query) => readOptions((name) => new URLSearchParams(query).get(name));

test('the defaults need no query', () => {
  expect(optionsQuery(DEFAULT_OPTIONS)).toBe('');
  expect(read('')).toEqual(DEFAULT_OPTIONS);
});

test('any options come back from their query', () => {
  const step = fc.oneof(fc.nat(200), fc.constant(Infinity));
  const options = fc.record({
    step,
    show: fc.subarray([...PLACES, 'declarer']),
    reveal: step,
    ruling: fc.constantFrom(...RULING_MODES),
    deck: fc.constantFrom(...DECKS),
    lang: fc.constantFrom('de', 'en'),
    theme: fc.constantFrom(...THEMES),
  });
  fc.assert(
    fc.property(options, (chosen) => void expect(read(optionsQuery(chosen))).toEqual(chosen)),
    { seed: 1 },
  );
});

test('links that are in articles keep their meaning', () => {
  expect(read('?step=3&show=forehand,skat&reveal=5&ruling=quiz&deck=german&lang=en&theme=dark')).toEqual({
    step: 3,
    show: ['forehand', 'skat'],
    reveal: 5,
    ruling: 'quiz',
    deck: 'german',
    lang: 'en',
    theme: 'dark',
  });
});

test('case, spaces and a region do not matter', () => {
  expect(read('step=+2+&show=Skat, Forehand&lang=en-GB&theme=DARK')).toMatchObject({
    step: 2,
    show: ['forehand', 'skat'],
    lang: 'en',
    theme: 'dark',
  });
});

test('a value that means nothing gives the default', () => {
  expect(read('step=-4&show=somebody&reveal=soon&ruling=&deck=poker&lang=fr&theme=<b>')).toEqual(DEFAULT_OPTIONS);
});
