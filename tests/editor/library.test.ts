import { CASES } from '@skatfall/cases';
import { writeScenario } from '@skatfall/engine';
import { describe, expect, test } from 'vitest';
import { checkEvent, review } from '../../apps/editor/src/lib/engine/review.ts';
import { entryOf, eventOf } from '../../apps/editor/src/lib/events/entry.ts';
import { siteForSuite } from '../site/kit.ts';
import { executablePath } from '../support/browser.ts';
import { coveringSample, shapeOf } from '../support/sample.ts';
import { savedText, scenarioOf, settled, stored } from './kit.ts';

/** Runs in the page: follows a link, opens the wanted events' forms, and applies them as they are. Gives the number of all. */
async function applyForms([id, wanted]: [string, boolean[]]): Promise<number> {
  const until = async (found) => {
    while (!found()) await new Promise((resolve) => setTimeout(resolve));
  };
  const earlier = document.querySelector('#ruling');
  const link = document.body.appendChild(Object.assign(document.createElement('a'), { href: `/editor?case=${id}` }));
  link.click();
  link.remove();
  await until(() => ![null, earlier].includes(document.querySelector('#ruling')));
  const pencils = document.querySelectorAll<HTMLElement>('[aria-label^="Schritt "][aria-label$=" bearbeiten"]');
  for (const pencil of [...pencils].filter((_, index) => wanted[index])) {
    pencil.click();
    await until(() => document.querySelector('dialog form'));
    document.querySelector<HTMLFormElement>('dialog form')!.requestSubmit();
    await until(() => !document.querySelector('dialog') || document.querySelector('dialog [role=alert]'));
    if (document.querySelector('dialog')) throw new Error(`${id}: ${document.querySelector('dialog')!.innerText}`);
  }
  return pencils.length;
}

/** Each field of the event's type, with the option that it has in the form. */
const formOf = ({ type, says, note, disputed, ...own }) => [
  ...shapeOf(own, /\.(fault|kind|face|from|claim)$/, type),
  ...shapeOf({ says, note, disputed, by: own.by }, /\.by$/, 'event'),
];

/** The same for the scenario and all its events. */
function formsOf({ scenario: { events, expect: outcome, ...setting } }) {
  const fields = events.flatMap(formOf);
  return [...fields, ...shapeOf(setting, /^\.(edition|table)$/), ...shapeOf(outcome, /\.(status|verdict)$/, 'expect')];
}

test('every library case passes the editor’s checks, its forms and its saving unchanged', () => {
  for (const { id, scenario } of CASES) {
    const { problem, scenario: checked } = review(scenario, 'de');
    expect(problem, id).toBeUndefined();
    const events = checked.events.map((event) => checkEvent(eventOf(entryOf(event)), scenario.table ?? 3, 'de').value);
    expect(scenarioOf(writeScenario({ ...checked, events })), id).toEqual(scenario);
  }
});

describe.skipIf(!executablePath)('library cases that together use every field of every form', () => {
  const { visit } = siteForSuite();

  test('each opens, has each kind of event editable, and saves back unchanged', { timeout: 300_000 }, async () => {
    const sample = coveringSample(CASES, formsOf, ({ scenario }) => 5 + scenario.events.length);
    const page = await visit('/drafts');
    await page.getByRole('heading', { name: 'Meine Fälle' }).waitFor();
    const seen = new Set();
    const isNew = (event) => formOf(event).filter((field) => !seen.has(field) && seen.add(field)).length > 0;
    for (const { id, scenario } of sample) {
      expect(await page.evaluate(applyForms, [id, scenario.events.map(isNew)]), id).toBe(scenario.events.length);
      await settled(page);
      expect(await page.getByRole('alert').allInnerTexts(), id).toEqual([]);
      expect(await stored(page), id).toBeUndefined();
      expect(scenarioOf(await savedText(page)), id).toEqual(scenario);
    }
  });
});
