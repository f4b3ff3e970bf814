import { compareExpectation, rule, ruleReference } from '@skatfall/engine';
import { describe, expect, it } from 'vitest';
import { caseById, CASES, casesOfRule, ruleWithCases } from './index.ts';
import { COMMONPLACE, mostSimilar, rulesOf } from './similarity.ts';

it.each(CASES)('$id meets its expect, and is listed under each of its rules', ({ id, scenario }) => {
  const { value: ruling, error } = ruleWithCases(scenario);
  expect(error).toBeUndefined();
  expect(compareExpectation(scenario.expect, ruling, scenario.table)).toEqual([]);
  expect(ruling.similar.map((each) => each.id)).not.toContain(id);
  for (const each of rulesOf(ruling)) expect(casesOfRule(each).map((link) => link.id)).toContain(id);
});

describe('ruleWithCases', () => {
  const hint = {
    format: 1,
    edition: 2022,
    start: { declarer: 'rearhand', game: 'spades', matadors: 'without 2' },
    events: [{ type: 'remark', by: 'forehand', kind: 'hint' }],
  };

  it('adds cases on the same offence to the ruling of the engine', () => {
    const { similar, ...ruling } = ruleWithCases(hint, { lang: 'en' }).value;
    expect(ruling).toEqual(rule(hint, { lang: 'en' }).value);
    expect(similar.length).toBeGreaterThan(2);
    const known = ruleReference().map(({ id }) => id);
    for (const { id, title, rules } of similar) {
      expect(title).toBe(caseById(id).scenario.title.en);
      expect(known).toEqual(expect.arrayContaining(rules));
    }
    expect(caseById(similar[0].id).scenario.events).toContainEqual(expect.objectContaining({ type: 'remark' }));
  });

  it('passes an error on', () => {
    const twice = { ...hint, events: [{ type: 'trick', cards: ['CA', 'CA', 'C7'] }] };
    expect(ruleWithCases(twice)).toEqual({ ok: false, error: rule(twice).error });
  });
});

describe('mostSimilar', () => {
  const digest = (id, rules, group = id) => ({ id, group, rules: ['matadors', ...rules] });
  const crowd = Array.from({ length: 40 }, (_, index) => digest(`crowd-${index}`, []));

  it('puts rare rules first, and leaves out cases that share only commonplace ones', () => {
    const library = [digest('a', ['usual']), digest('b', ['usual']), digest('c', ['rare', 'other']), ...crowd];
    expect(mostSimilar(['matadors', 'usual', 'rare'], library).map(({ id, rules }) => [id, ...rules])).toEqual([
      ['c', 'rare', 'matadors'],
      ['a', 'usual', 'matadors'],
      ['b', 'usual', 'matadors'],
    ]);
  });

  it('names only rules that exist as commonplace', () => {
    expect(ruleReference().map(({ id }) => id)).toEqual(expect.arrayContaining(COMMONPLACE));
  });

  it('takes at most two cases of one decision', () => {
    const library = [...['a', 'b', 'c'].map((id) => digest(id, ['rare'], 'one')), digest('d', ['rare']), ...crowd];
    expect(mostSimilar(['rare'], library).map(({ id }) => id)).toEqual(['a', 'b', 'd']);
  });
});
