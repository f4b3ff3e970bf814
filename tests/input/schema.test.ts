import { readFileSync } from 'node:fs';
import { CASES } from '@skatfall/cases';
import { writeScenario } from '@skatfall/engine';
import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const fits = new Ajv({ strict: true, code: { optimize: false } }).compile(
  JSON.parse(read('../../dist/scenario.schema.json')),
);
const errorsIn = (text) => (fits(parse(text)) ? [] : fits.errors);

describe('the JSON Schema in the package', () => {
  it('accepts every saved file', () => {
    for (const { scenario } of CASES) {
      expect([...errorsIn(writeScenario(scenario)), ...errorsIn(writeScenario(scenario, 'json'))]).toEqual([]);
    }
    expect(errorsIn(read('../fixtures/scenario-1-every-field.yaml'))).toEqual([]);
  });

  it('accepts the bare word null as a game, cards in words, and a pointer to itself', () => {
    expect(
      errorsIn('{ $schema: x, format: 1, cards: { skat: Herz-Ass }, start: { declarer: forehand, game: null } }'),
    ).toEqual([]);
  });

  it.each([
    'title: x',
    '{ format: 1, titel: x }',
    '{ format: 1, events: [{ type: pass }] }',
    '{ format: 1, events: [{ type: pass, by: nobody }] }',
  ])('marks %s', (text) => expect(errorsIn(text)).not.toEqual([]));
});
