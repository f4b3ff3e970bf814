import { caseById } from '@skatfall/cases';
import { writeScenario } from '@skatfall/engine';
import { readCollection } from '@skatfall/studies';
import { describe, expect, it } from 'vitest';
import { button, dialog, expectRuling, expectStored } from '../editor/kit.ts';
import { siteForSuite } from '../site/kit.ts';
import { executablePath } from '../support/browser.ts';
import { choose, downloaded, expectAccessible, printed } from './kit.ts';

const SEARCH = 'Anders zu entscheiden wäre …';
const TWO_PROMISES = caseById('skge-284-2007-two-promises').scenario;

const { provenance, ...undecided } = TWO_PROMISES;

describe.skipIf(!executablePath)('the tools for committees', () => {
  const { visit } = siteForSuite();
  const tableRow = (page, text) => page.getByRole('row').filter({ hasText: text });
  const expectTally = (page) =>
    expect.poll(() => page.locator('main [role=status][aria-busy]').innerText(), { timeout: 90_000 });

  it('finds what would change a ruling, exports it, compares a variant and opens it', async () => {
    const page = await visit('/editor?case=skge-252-2008-club-jack-in-skat');
    await button(page, SEARCH).click();
    await page.getByText('Suche beendet').waitFor();
    await expectAccessible(page);

    const text = await downloaded(page, button(page, 'Als Text speichern'));
    expect(text).toContain('Anders zu entscheiden wäre, wenn der Herz-Bube im Skat und dafür der Kreuz-Bube bei');
    expect(text).toContain('Nicht geprüft:\n- Mehrere Änderungen zugleich.');
    const paper = await printed(page);
    expect(paper).toContain('wenn der Herz-Bube im Skat');
    expect(paper).not.toMatch(/Als Variante öffnen|Ereignis/);

    const swap = dialog(page).getByRole('listitem').filter({ hasText: 'der Herz-Bube im Skat' });
    await button(swap, 'Vergleichen').first().click();
    await page.getByText('Der Ausgang ist verschieden.').waitFor();
    await button(page, 'Zurück zur Liste').click();
    await button(swap, 'Als Variante öffnen').first().click();
    await expectStored(page).toMatchObject({ cards: { skat: ['HJ'] } });
    await expectRuling(page).toContain('144');
    expect(await dialog(page).count()).toBe(0);
  });

  it('keeps what it has found when cancelled, and makes a collection of it', async () => {
    const page = await visit('/editor?case=skge-391-2007-layout-unknown');
    await button(page, SEARCH).click();
    await page.getByText('wenn die Skatordnung vom November 2022 gälte.').waitFor();
    await page.getByRole('progressbar').waitFor();
    await button(page, 'Abbrechen').click();
    await page.getByText('Alles, was beim Abbruch noch ausstand').waitFor();
    await button(page, 'Als Sammlung anlegen').click();
    await tableRow(page, 'November 2022 gälte').getByText('Weiterspielen').first().waitFor();
  });

  it('sets the editions, or two cases, side by side', async () => {
    const page = await visit('/editor?case=skge-284-2007-two-promises');
    await button(page, 'Vergleichen').click();
    await page.getByText('Der Ausgang ist verschieden.').waitFor();
    expect(await page.getByRole('columnheader').allInnerTexts()).toEqual(['ISkO bis 2018', 'ISkO 2022']);
    await expectAccessible(page);

    await page.getByRole('radio', { name: 'einem anderen Fall' }).check();
    const other = caseById('skge-284-2007-one-promise').scenario.title.de;
    await dialog(page).getByRole('searchbox').fill(other);
    await dialog(page).getByRole('button', { name: other }).click();
    await page.getByLabel('Nur Unterschiede zeigen').check();
    expect(await tableRow(page, 'Mittelhand').filter({ hasText: 'Herz-10, Herz-9' }).count()).toBe(0);
    expect((await page.locator('td mark').allInnerTexts()).join(' ')).toContain('Schneider');

    const text = await downloaded(page, button(page, 'Als Text speichern'));
    expect(text).toMatch(/^\[A\] Berechnung: .*192.*\n\[B\] Berechnung: .*96/m);
    expect(await printed(page)).toContain(other);
  });

  it("records a committee's decisions, shows the disagreements, and saves, opens and prints them", async () => {
    const page = await visit('/collections');
    await button(page, 'Neue Sammlung').click();
    await page.getByLabel('Titel').fill('Ausschuss <b>Süd</b>');
    await button(page, 'Fälle hinzufügen').click();
    await dialog(page).getByRole('searchbox').fill('215-2007');
    await dialog(page).getByRole('button', { name: 'SkGE 215-2007' }).click();
    await page.getByText('ist hinzugefügt').waitFor();
    await choose(page, button(page, 'Aus Dateien'), {
      'kaputt.yaml': 'format: 1\ncards: { skat: Kreuz-Bbe }',
      'zusagen.yaml': writeScenario(TWO_PROMISES),
    });
    await page.getByText('„zusagen.yaml“ ist hinzugefügt.').waitFor();
    expect(await page.getByRole('alert').innerText()).toContain('kaputt.yaml: Zeile 2');
    await button(page, 'Als unsere Entscheidung übernehmen').click();
    await dialog(page).getByRole('button', { name: 'SkGE 215-2007' }).click();
    await page.getByText('ist schon in der Sammlung').waitFor();
    await button(page, 'Fertig').click();
    await expectTally(page).toContain(
      'weicht vom Ausschuss ab: 0. Fassungen verschieden: 1. Noch nicht entschieden: 1.',
    );

    await button(page, 'Entscheidung eintragen').click();
    await button(page, 'Von Skatfall übernehmen').click();
    await page.getByLabel('Ausgang').selectOption('Gewonnen');
    await button(page, 'Eintragen').click();
    await page.getByText('Ein gewonnenes Spiel bringt Pluspunkte').waitFor();
    await page.getByLabel('Ausgang').selectOption('Weiterspielen');
    expect(await page.getByLabel('Punkte').inputValue()).toBe('');
    await page.getByLabel('Ausgang').selectOption('Verloren');
    await page.getByLabel('Punkte').fill('264');
    await page.getByLabel('Begründung oder Anmerkung').fill('Nicht verdoppelt: 3 zu 2 Stimmen.');
    await expectAccessible(page);
    await button(page, 'Eintragen').click();
    await tableRow(page, '215-2007').getByText('Skatfall weicht ab: Punkte').waitFor();
    await expectAccessible(page);

    await page.getByRole('button', { name: 'aus der Sammlung nehmen' }).first().click();
    await button(page, 'Wiederherstellen').click();
    await page.getByRole('button', { name: 'nach oben' }).last().click();
    await page.reload();
    await expectTally(page).toContain('2 Fälle. Skatfall weicht vom Ausschuss ab: 1.');
    const paper = await printed(page);
    for (const words of ['Ausschuss <b>Süd</b>', '3 zu 2 Stimmen', 'ISkO 4.3.4', 'Skatfall weicht ab'])
      expect(paper).toContain(words);
    expect(paper).not.toMatch(/Entscheidung ändern|Auszug/);
    await page.getByLabel('In der Sammlung suchen').fill('verdoppelt stimmen');
    const excerpt = await printed(page);
    expect([excerpt.match(/Auszug: 1 von 2/g).length, excerpt.match(/weicht ab: Punkte/g).length]).toEqual([1, 2]);

    const file = await downloaded(page, button(page, 'Als Datei speichern'));
    expect(readCollection(file).value).toMatchObject({
      title: 'Ausschuss <b>Süd</b>',
      scenarios: [
        { ...undecided, expect: TWO_PROMISES.expect },
        { expect: { verdict: 'lost', score: -264, comment: 'Nicht verdoppelt: 3 zu 2 Stimmen.' } },
      ],
    });
    const elsewhere = await visit('/collections');
    await choose(elsewhere, button(elsewhere, 'Datei öffnen'), { 'a.yaml': file.replace('cases:', 'faelle:') });
    expect(await elsewhere.getByRole('alert').innerText()).toContain('faelle');
    await choose(elsewhere, button(elsewhere, 'Datei öffnen'), { 'a.yaml': `\uFEFF${file.replaceAll('\n', '\r\n')}` });
    await expectTally(elsewhere).toContain('2 Fälle. Skatfall weicht vom Ausschuss ab: 1.');
    expect(await downloaded(elsewhere, button(elsewhere, 'Als Datei speichern'))).toBe(file);
  });

  it('edits a stored case where it stands, keeps its decision to itself, and finds a reading for it', async () => {
    const decided = { ...undecided, expect: { verdict: 'won', comment: 'Nur für uns' } };
    const value = { title: 'Verein', entries: [{ id: 'one', scenario: decided, draftId: 'gone' }], changed: 1 };
    const page = await visit('/collections');
    await page.evaluate(
      (text) => (localStorage['skatfall:collection:club'] = text),
      JSON.stringify({ version: 1, value }),
    );
    await page.goto('/trainer?from=club');
    await button(page, 'Runde beginnen').click();
    await page.getByText('kommt nicht zur Entscheidung des Ausschusses').waitFor();

    await page.goto('/collections?id=club');
    await button(page, /^1\. /).click();
    await page.getByRole('heading', { level: 1 }).locator('+ button').click();
    await dialog(page).getByLabel('Titel').fill('Neuer Titel');
    await page.keyboard.press('Escape');
    await button(page, 'Sammeln').click();
    await page.getByLabel('Titel einer neuen Sammlung').fill('Andere');
    await button(page, 'Anlegen und hinzufügen').click();
    await expect.poll(() => page.getByText('Auf dem neuesten Stand').count()).toBe(2);
    await expectAccessible(page);
    const stored = await page.evaluate(() => ({ ...localStorage }));
    expect(Object.keys(stored).filter((key) => /Nur für uns/.test(stored[key]) || key.includes(':draft:'))).toEqual([
      'skatfall:collection:club',
    ]);
    await dialog(page).getByRole('link', { name: 'Verein' }).click();
    await tableRow(page, 'Neuer Titel').getByText('Skatfall weicht ab: Ausgang').waitFor();

    await page.getByRole('link', { name: 'Akte 1' }).click();
    await page
      .getByRole('button', { name: /^Folgen ansehen/ })
      .first()
      .click();
    await dialog(page)
      .getByText(/^Der eine Fall ändert sich(?! nicht)/)
      .waitFor();
    await button(page, 'Ins Regelwerk der Sammlung aufnehmen').click();
    await page.getByText('Skatfall stimmt zu').waitFor();
    await page.getByRole('link', { name: 'Zur Sammlung' }).click();
    const [scenario] = readCollection(await downloaded(page, button(page, 'Als Datei speichern'))).value.scenarios;
    expect(scenario).toMatchObject({
      ...decided,
      title: { de: 'Neuer Titel' },
      rulebook: { readings: { 'claim-promises': { choice: 'win-suffices' } } },
    });

    await page.goto('/cases?q=Neuer+Titel');
    await page.getByText('Verein, 1').waitFor();
    await page.goto('/editor?case=skge-284-2007-one-promise');
    await page.getByRole('listitem').filter({ hasText: 'Verein, 1: Gewonnen' }).getByRole('link').waitFor();
  });

  it('computes the map, opens a cell, and collects the open questions', async () => {
    const page = await visit('/map');
    await page.getByRole('heading', { name: 'Nach dem letzten Stich' }).waitFor();
    await expectAccessible(page);
    expect(await printed(page)).toContain('Nicht bedient');
    await button(page, 'Nicht bedient, Gegenspieler: Regeltext').first().click();
    expect(await dialog(page).innerText()).toContain('ISkO 4.2.3');
    await button(page, 'Im Editor öffnen').click();
    await expectStored(page).toSatisfy((scenario) => scenario?.events.at(-1).type === 'revoke');

    await page.goto('/map');
    await page.getByRole('radio', { name: 'ISkO bis 2018' }).check();
    await page.getByLabel('Nur offene Fragen zeigen').check();
    await page.getByRole('heading', { name: 'Im entschiedenen Spiel' }).waitFor();
    expect(await page.getByRole('rowheader', { name: 'Nicht bedient' }).count()).toBe(0);
    await button(page, 'Offene Fragen als Sammlung').click();
    const { scenarios } = readCollection(await downloaded(page, button(page, 'Als Datei speichern'))).value;
    expect(scenarios.length).toBeGreaterThan(20);
    expect(new Set(scenarios.map(({ edition }) => edition))).toEqual(new Set([2006]));
  });
});
