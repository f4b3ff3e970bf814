import { caseById } from '@skatfall/cases';
import { writeScenario } from '@skatfall/engine';
import { describe, expect, it } from 'vitest';
import { readScenario, rule } from '../../dist/index.js';
import { jsonLines, skatfall } from '../cli/skatfall.ts';
import { workerForSuite } from '../support/suite.ts';
import { typed, withoutWords } from './typing.ts';

const worker = workerForSuite();

/** The answers of the built library, the command line and the Worker in workerd. */
async function answers(text, lang) {
  const scenario = readScenario(text, { lang });
  const ruling = scenario.ok ? rule(scenario.value, { lang }) : scenario;
  const request = { method: 'POST', headers: { 'content-type': 'application/yaml' }, body: text };
  return [
    JSON.parse(JSON.stringify(ruling.ok ? ruling.value : { error: ruling.error })),
    jsonLines(skatfall(['rule', '-', '--json', '--lang', lang], { input: text }).stdout)[0],
    await (await worker.fetch(`/api/v1/rulings?lang=${lang}`, request)).json(),
  ];
}

describe('the library, the command line and the Worker', () => {
  it.each([
    ['skge-284-2007-two-promises', 'de'],
    ['skge-148-2008-wrong-skat', 'en'],
    ['skge-391-2007-layout-unknown', 'de'],
  ])('give one ruling on %s, clean or as typed', async (id, lang) => {
    const scenario = withoutWords(caseById(id).scenario);
    const [first, ...others] = [
      ...(await answers(writeScenario(scenario), lang)),
      ...(await answers(typed(scenario, 'all at once'), lang)),
    ];
    expect(first.steps).not.toEqual([]);
    for (const other of others) expect(other).toEqual(first);
  });

  it('give one error', async () => {
    const [first, ...others] = await answers('format: 1\ncards:\n  Vorhand: KB\n', 'de');
    expect(first.error).toMatchObject({ code: 'ambiguous-card', path: 'cards.forehand', line: 3 });
    expect(others).toEqual([first, first]);
  });
});
