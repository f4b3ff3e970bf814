import { CASES } from '@skatfall/cases';
import { readScenario, writeScenario } from '@skatfall/engine';
import { isCollection, readCollection, writeCollection } from '@skatfall/studies';
import { describe, expect, it } from 'vitest';
import { typed, TYPINGS, withoutWords } from './typing.ts';

const scenarios = CASES.map(({ scenario }) => withoutWords(scenario));

describe('every library case reads the same with', () => {
  it.each(Object.keys(TYPINGS))('%s', (how) => {
    const texts = scenarios.map((scenario) => typed(scenario, how));
    expect(texts).not.toEqual(scenarios.map((scenario) => writeScenario(scenario)));
    texts.forEach((text, index) => expect(readScenario(text), text).toEqual({ ok: true, value: scenarios[index] }));
  });
});

describe('a collection reads the same with', () => {
  const collection = { collection: 1, title: '§4', scenarios: scenarios.filter((_, index) => index % 10 === 0) };

  it.each(Object.keys(TYPINGS))('%s', (how) => {
    const text = TYPINGS[how]!(writeCollection(collection));
    expect(isCollection(text)).toBe(true);
    expect(readCollection(text), text).toEqual({ ok: true, value: collection });
  });
});

describe('a misspelt key', () => {
  it('is reported with its line, wherever it stands', () => {
    for (const scenario of scenarios.filter((_, index) => index % 5 === 0)) {
      const text = writeScenario(scenario);
      for (const { 0: key, index } of text.matchAll(/\b[a-zA-Z]{4,}(?=:)/g)) {
        const wrong = `${text.slice(0, index + 1)}x${text.slice(index + 1)}`;
        expect(readScenario(wrong).error, wrong).toMatchObject({
          code: 'unknown-key',
          line: text.slice(0, index).split('\n').length,
          message: expect.stringContaining(`Ist „${key}“ gemeint?`),
        });
      }
    }
  });
});
