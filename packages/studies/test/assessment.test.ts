import { caseById } from '@skatfall/cases';
import { expect, it } from 'vitest';
import { assess } from '../src/index.ts';

const twoPromises = caseById('skge-284-2007-two-promises').scenario;
const ledOutOfTurn = caseById('skge-215-2007-ouvert-led-out-of-turn').scenario;

it('shows where the editions disagree', () => {
  expect(assess(twoPromises).value).toMatchObject({
    editions: { 2006: { verdict: 'lost', score: -192 }, 2022: { verdict: 'continue' } },
    isDecided: true,
    mismatches: [],
    editionsDiffer: true,
  });
});

it('shows where the engine departs from the committee', () => {
  expect(assess({ ...ledOutOfTurn, expect: { verdict: 'lost', score: -264 } }).value).toMatchObject({
    mismatches: [{ field: 'score', expected: -264, actual: -528 }],
    editionsDiffer: false,
  });
});

it('does not take a comment for a decision', () => {
  expect(assess({ ...ledOutOfTurn, expect: { comment: 'Vertagt.' } }).value).toMatchObject({
    isDecided: false,
    mismatches: [],
  });
});

it('says why a scenario cannot be', () => {
  const impossible = { ...ledOutOfTurn, events: [{ type: 'play', by: 'forehand', card: 'CJ' }] };
  expect(assess(impossible)).toMatchObject({ ok: false, error: { path: expect.stringContaining('events[0]') } });
});
