import { CASES } from '@skatfall/cases';
import { textIn } from '@skatfall/engine';
import { describe, expect, test } from 'vitest';
import { executablePath, PHONE } from '../support/browser.ts';
import { expectUsable, siteForSuite } from './kit.ts';

describe.skipIf(!executablePath)('the library', () => {
  const { visit } = siteForSuite();
  const listed = (page) => expect.poll(() => page.locator('main li').evaluateAll((items) => items.map(({ id }) => id)));
  const idsWhere = (wanted) => CASES.filter(({ scenario }) => wanted(scenario)).map(({ id }) => id);

  test('is searched by decision number, clause and words', async () => {
    const page = await visit('/cases', PHONE);
    await listed(page).toEqual(idsWhere(() => true));
    const field = page.getByLabel('Suche');
    await field.pressSequentially('SkGE 284/07');
    await listed(page).toEqual(idsWhere(({ source }) => textIn(source, 'de').includes('284-2007')));
    await expectUsable(page);
    await field.fill('§ 4.3.4 zusagen');
    await listed(page).toContain('skge-284-2007-two-promises');
    await field.fill('§ 3.2.9 zusagen');
    await listed(page).toEqual([]);
    await page.getByRole('link', { name: 'Alle Fälle zeigen' }).click();
    await listed(page).toHaveLength(CASES.length);
    expect(await field.inputValue()).toBe('');
  });

  test('is narrowed by topic and outcome, and keeps that on the way back', async () => {
    const page = await visit('/cases');
    await page.getByLabel('Thema').selectOption({ label: 'Nullspiele' });
    await page.getByLabel('Ergebnis').selectOption({ label: 'Abgeleitet' });
    const expected = idsWhere(({ topics, provenance }) => topics.includes('null') && provenance.outcome === 'derived');
    await listed(page).toEqual(expected);
    await page.getByRole('link', { name: 'Anleitung' }).click();
    await page.getByRole('heading', { name: 'Anleitung' }).waitFor();
    await page.goBack();
    await listed(page).toEqual(expected);
    await page.reload();
    await listed(page).toEqual(expected);
  });

  test('says whose an outcome is, and whether it is overtaken', async () => {
    const page = await visit('/cases');
    await page.locator('details:has(#skge-284-2007-two-promises) > summary').click();
    expect(await page.locator('#skge-284-2007-two-promises').innerText()).toMatch(
      /Vom Skatgericht\s+Seit 2018 überholt/,
    );
    const derived = await page.locator('#trainer-09-shown-at-57').innerText();
    expect(derived).toContain('Abgeleitet');
    expect(derived).not.toContain('überholt');
  });
});
