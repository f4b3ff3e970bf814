import { CASES, GROUP_KINDS } from '@skatfall/cases';
import { describe, expect, test } from 'vitest';
import { siteForSuite } from '../site/kit.ts';
import { executablePath } from '../support/browser.ts';
import { savedText, scenarioOf, settled, stored } from './kit.ts';

/** Runs in the page: follows a link, opens each event's form, and applies it as it is. Gives the number of forms. */
async function applyEveryForm(id: string): Promise<number> {
  const until = async (found) => {
    while (!found()) await new Promise((resolve) => setTimeout(resolve));
  };
  const earlier = document.querySelector('#ruling');
  const link = document.body.appendChild(Object.assign(document.createElement('a'), { href: `/editor?case=${id}` }));
  link.click();
  link.remove();
  await until(() => ![null, earlier].includes(document.querySelector('#ruling')));
  const pencils = document.querySelectorAll<HTMLElement>('[aria-label^="Schritt "][aria-label$=" bearbeiten"]');
  for (const pencil of pencils) {
    pencil.click();
    await until(() => document.querySelector('dialog form'));
    document.querySelector<HTMLFormElement>('dialog form')!.requestSubmit();
    await until(() => !document.querySelector('dialog') || document.querySelector('dialog [role=alert]'));
    if (document.querySelector('dialog')) throw new Error(`${id}: ${document.querySelector('dialog')!.innerText}`);
  }
  return pencils.length;
}

describe.skipIf(!executablePath)('every library case opens, has each event editable, and saves back unchanged', () => {
  const { visit } = siteForSuite();

  test.for(GROUP_KINDS)('%s', { timeout: 900_000 }, async (kind) => {
    const page = await visit('/drafts');
    await page.getByRole('heading', { name: 'Meine Fälle' }).waitFor();
    for (const { id, scenario } of CASES.filter(({ group }) => group.startsWith(kind))) {
      expect(await page.evaluate(applyEveryForm, id), id).toBe(scenario.events.length);
      await settled(page);
      expect(await page.getByRole('alert').allInnerTexts(), id).toEqual([]);
      expect(await stored(page), id).toBeUndefined();
      expect(scenarioOf(await savedText(page)), id).toEqual(scenario);
    }
  });
});
