import { LANGUAGES } from '@skatfall/engine';
import { describe, expect, it } from 'vitest';
import { caseById, CASES, GROUPS, topicName, TOPICS } from './index.ts';
import { GROUP_TITLES } from './group-titles.ts';

const inBothLanguages = Object.fromEntries(LANGUAGES.map((lang) => [lang, expect.stringMatching(/\S/)]));

describe.each(CASES)('$id', ({ scenario }) => {
  it('has its words in both languages', () => {
    const notes = scenario.events.flatMap(({ note }) => note ?? []);
    expect(notes).not.toEqual([]);
    for (const text of [scenario.title, scenario.description, scenario.source, ...notes])
      expect(text).toEqual(inBothLanguages);
  });

  it('has known topics, a provenance and an outcome to meet', () => {
    expect(scenario.topics?.length).toBeGreaterThan(0);
    expect(TOPICS).toEqual(expect.arrayContaining(scenario.topics));
    expect(scenario.provenance).toBeDefined();
    expect(scenario.expect?.verdict ?? scenario.expect?.status).toBeDefined();
  });
});

it('gives no two cases the same id or title', () => {
  for (const key of [({ id }) => id, ...LANGUAGES.map((lang) => (each) => each.scenario.title[lang])]) {
    const keys = CASES.map(key);
    expect(keys.filter((each, index) => keys.indexOf(each) !== index)).toEqual([]);
  }
});

it('marks only cases of the old edition as overtaken', () => {
  const overtaken = CASES.filter(({ scenario }) => scenario.provenance.overtaken);
  expect(new Set(overtaken.map(({ scenario }) => scenario.edition))).toEqual(new Set([2006]));
});

it('puts every case in one titled group, a published case first', () => {
  expect(GROUPS.flatMap(({ cases }) => cases)).toEqual(CASES);
  expect(GROUPS.map(({ id }) => id)).toEqual(expect.arrayContaining(Object.keys(GROUP_TITLES)));
  for (const { title, cases } of GROUPS) {
    expect(title).toEqual(inBothLanguages);
    expect(cases[0].scenario.provenance.variant).toBeFalsy();
  }
});

it('finds a case by its id, and names topics', () => {
  expect(caseById('skge-284-2007-two-promises')?.group).toBe('skge-284-2007');
  expect(caseById('constructor')).toBeUndefined();
  expect(['claims', 'constructor'].map((topic) => topicName(topic, 'de'))).toEqual(['Spielabkürzung', 'constructor']);
});
