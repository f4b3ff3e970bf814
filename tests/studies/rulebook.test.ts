import { caseById } from '@skatfall/cases';
import { readingReference, readRulebook } from '@skatfall/engine';
import { describe, expect, test } from 'vitest';
import { button, dialog, expectRuling, openFile, secondTab, stored } from '../editor/kit.ts';
import { siteForSuite } from '../site/kit.ts';
import { executablePath } from '../support/browser.ts';
import { choose, downloaded, expectAccessible, printed } from './kit.ts';

const CLAIM = 'Abgekürzt mit zwei Zusagen: Gewinn und Schneider';
const ALL = readingReference().length;

describe.skipIf(!executablePath)('rulebooks in the editor', () => {
  const { visit } = siteForSuite();

  test('under win-suffices, SkGE 284-2007 is in the preview, and won in the editor and in a published embed', async () => {
    const page = await visit('/rulebook#claim-promises');
    const reading = page.getByRole('listitem').filter({ has: page.locator('#claim-promises') });
    await reading.getByText(/^Gewonnen/).waitFor();
    await page.getByText(`Noch ${ALL} von ${ALL} Fragen`).waitFor();
    await reading.getByRole('radio', { name: /^Ist der Sieg sicher/ }).check();
    await reading.getByLabel('Quelle').pressSequentially('Beschluss 7');
    await reading.getByLabel('Anmerkung').fill('GEHEIM: knapp');
    await page.getByText(/Bibliothek: \d+ von \d+ Fällen ändern sich/).waitFor();
    await page.getByLabel('Name des Regelwerks').fill('Ausschuss <b>Nord</b>');
    await page.getByRole('radio', { name: 'ISkO bis 2018' }).check();
    for (const [number, text] of [
      ['4.3.4', 'Zitierter Wortlaut'],
      ['ISkO 1,1,1', 'GEHEIM: nicht zitiert'],
    ]) {
      await page.getByLabel('Nummer').fill(number);
      await page.getByLabel('Wortlaut').fill(text);
      await button(page, 'Text übernehmen').click();
    }
    await page.getByText('1.1.1 (ISkO bis 2018)').waitFor();

    await button(page, 'Was ändert sich?').click();
    await dialog(page)
      .getByText(/\d+ von \d+ Fällen ändern sich/)
      .waitFor();
    const row = dialog(page).locator('tbody').filter({ hasText: CLAIM }).first();
    expect(await row.getByRole('cell').allInnerTexts()).toEqual([
      expect.stringMatching(/^Verloren.*−192/),
      expect.stringMatching(/^Gewonnen.*\+96/),
    ]);
    const paper = await printed(page);
    expect(paper).toContain('(Beschluss 7)');
    expect(paper).not.toContain('Eigene Regeltexte');
    await expectAccessible(page);

    await row.getByRole('button').click();
    await expectRuling(page).toMatch(/Gewonnen \+96[^]*Ausschuss <b>Nord<\/b>, Beschluss 7/);
    expect((await stored(page)).provenance).toBeUndefined();
    await button(page, 'Veröffentlichen').click();
    await dialog(page).getByRole('listitem').getByText('ISkO 4.3.4: Zitierter Wortlaut').first().waitFor();
    const [request] = await Promise.all([
      page.waitForRequest((each) => each.method() === 'POST'),
      button(page, 'Jetzt veröffentlichen').click(),
    ]);
    expect(request.postData()).not.toContain('GEHEIM');
    await page.getByText('Fassung 1 ist veröffentlicht und entspricht Ihrem Entwurf.').waitFor();
    await page.goto((await (await request.response()).json()).embedUrl + '?step=5');
    await page.getByText('Gewonnen +96').first().waitFor();
    await page
      .getByText(/Nach eigenem Regelwerk \(„Ausschuss <b>Nord<\/b>“\)/)
      .filter({ visible: true })
      .first()
      .waitFor();
  });

  test('a choice on a collection’s own page rules its cases, outlasts a reload, and is taken back', async () => {
    const page = await visit('/collections');
    const entries = [{ id: 'one', scenario: caseById('skge-284-2007-two-promises').scenario }];
    const stored = JSON.stringify({ version: 1, value: { title: 'Verein', entries, changed: 1 } });
    await page.evaluate((text) => (localStorage['skatfall:collection:club'] = text), stored);
    await page.goto('/collections?id=club');
    const follow = (name) => page.getByRole('main').getByRole('link', { name }).first().click();
    const score = (text) => page.getByRole('cell').filter({ hasText: text }).first().waitFor();

    await follow('Regelwerk');
    await page.locator('#claim-promises').click();
    await page.getByRole('radio', { name: /^Ist der Sieg sicher/ }).check();
    await page.reload();
    await follow('Zur Sammlung');
    await page.getByText('Skatfall entscheidet hier nach dem Regelwerk „Verein“.').waitFor();
    await score('+96');

    await page.goBack();
    await page.getByLabel('Regelwerk', { exact: true }).selectOption({ index: 0 });
    await follow('Zur Sammlung');
    await score('−192');
    expect(await page.getByRole('main').innerText()).not.toMatch(/\+96|nach dem Regelwerk/);
  });

  test('a reason is read otherwise, without putting words into a body’s mouth', async () => {
    const page = await visit('/editor?case=skge-284-2007-two-promises');
    await page
      .getByRole('listitem')
      .filter({ hasText: 'Auch ein verlorenes Handspiel' })
      .getByRole('button', { name: 'Anders auslegen' })
      .click();
    await dialog(page)
      .getByText(/Verloren.*−96/)
      .waitFor();
    await button(page, /^In diesem Fall so auslegen/).click();
    await expectRuling(page).toMatch(/Verloren −96[^]*Nach eigenem Regelwerk/);

    const draft = page.url();
    await openFile(page, 'regeln.yaml', 'rulebook: 1\ntitle: Verein\nreadings:\n  claim-promises: all-bind\n');
    await page.getByText(`Noch ${ALL - 1} von ${ALL} Fragen`).waitFor();
    await page.goto(draft);
    await button(page, 'Regelwerk ändern').click();
    await dialog(page).getByLabel('Regelwerk', { exact: true }).selectOption('Verein');
    await expectRuling(page).toMatch(/Verloren −192[^]*„Verein“/);
    await dialog(page)
      .getByText(/Verloren.*−192/)
      .first()
      .waitFor();
    await expectAccessible(page);
    await button(page, /^In diesem Fall so auslegen: Ist der Sieg sicher/).click();
    await expectRuling(page).toMatch(/Gewonnen \+96[^]*„Verein, abgewandelt“/);
  });

  test('a committee goes through the readings in two tabs, keeps a file, and sees the map close', async () => {
    const page = await visit('/rulebook');
    await button(page, /und weiter$/).dblclick();
    await page.getByText(`Noch ${ALL - 1} von ${ALL} Fragen`).waitFor();
    await page.getByRole('radio').first().waitFor();
    const second = await secondTab(page);
    await second.getByLabel('Frage suchen').fill('card-led-in-auction');
    await second.locator('#card-led-in-auction button').click();
    await second.getByRole('listitem').getByRole('radio').last().check();
    await expectAccessible(second);
    await second.close();
    await page.getByLabel('Name des Regelwerks').fill('Verein');
    await page.reload();
    await page.getByText(`Noch ${ALL - 2} von ${ALL} Fragen`).waitFor();

    const file = await downloaded(page, button(page, 'Als Datei sichern'));
    expect(readRulebook(file).value).toMatchObject({ title: 'Verein', readings: { 'card-led-in-auction': 'barred' } });
    await choose(page, button(page, 'Datei öffnen'), { 'x.yaml': file.replace('barred', 'banned') });
    await page
      .getByRole('alert')
      .getByText(/Zeile \d.*banned/)
      .waitFor();
    await button(page, 'Löschen').click();
    await page.getByText(`Noch ${ALL} von ${ALL} Fragen`).waitFor();
    await button(page, 'Wiederherstellen').click();

    await button(page, 'Was ändert sich?').click();
    await dialog(page).getByLabel('Fälle').selectOption('Regelkarte (ISkO 2022)');
    await button(page, 'Abbrechen').click();
    await dialog(page)
      .getByText(/^Abgebrochen/)
      .waitFor();
    await button(page, 'Neu berechnen').click();
    await dialog(page)
      .getByText(/[1-9]\d* von \d+ Fällen änder/)
      .waitFor();
    await dialog(page)
      .getByRole('cell', { name: /^Nicht geregelt/ })
      .first()
      .waitFor();
    await page.keyboard.press('Escape');

    await button(page, 'Auf der Regelkarte zeigen').click();
    await page
      .locator('p[aria-busy=false]')
      .getByText(/„Verein“.*hat [1-9]\d* von \d+ offenen Feldern/)
      .waitFor();
    await page.goto('/drafts');
    expect(await downloaded(page, button(page, 'Alles sichern'))).toContain('card-led-in-auction');
  });
});
