import { readFileSync } from 'node:fs';
import { readCasebook } from '@skatfall/studies';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { after, found } from '../api/collection-kit.ts';
import { WON } from '../api/kit.ts';
import { button, dialog } from '../editor/kit.ts';
import { siteForSuite } from '../site/kit.ts';
import { executablePath, PHONE } from '../support/browser.ts';
import { choose, downloaded, expectAccessible } from './kit.ts';

const MARKUP = '<img src=x onerror="throw 1">&amp;';
const LETTER = `Liebe Skatfreunde,\nOtto Meier hat aus Hinterhand ausgespielt. ${MARKUP}`;
const LED = `format: 1
title: Otto spielt aus
players: { rearhand: Otto Meier }
start: { declarer: rearhand, game: grand, matadors: with 2 }
events: [{ type: play, by: rearhand, card: CJ }]`;

const link = (page, name) => page.getByRole('link', { name });
const sees = (page, text) => page.getByText(text).first().waitFor();
const saved = (page) => sees(page, 'Alles gespeichert.');
/** Spares the wait for the next poll. */
const poll = (...pages) => Promise.all(pages.map((page) => page.evaluate(() => dispatchEvent(new Event('online')))));

async function wordText(page, label) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, label).click()]);
  const xml = strFromU8(unzipSync(readFileSync(await download.path()))['word/document.xml']);
  return xml.replace(/<[^>]+>/g, '').replace(/\s/g, ' ');
}

async function comment(page, text) {
  await page.getByLabel('Ihr Beitrag').fill(text);
  await button(page, 'Beitrag senden').click();
}

describe.skipIf(!executablePath)('a shared collection', () => {
  const { worker, visit } = siteForSuite();

  it('three browsers take an enquiry from its letter to a voted decision in Word', async () => {
    const chair = await visit('/collections');
    const requested = [];
    chair.on('request', (request) => requested.push(request.url() + (request.headers().referer ?? '')));
    await button(chair, 'Neue Sammlung').click();
    await chair.getByLabel('Titel').fill(`Ausschuss ${MARKUP}`);
    const own = (await downloaded(chair, button(chair, 'Online stellen'))).match(/http\S+#(\w+)/);
    async function invite(name, options?) {
      await dialog(chair).getByLabel('Name', { exact: true }).fill(name);
      await button(chair, 'Einladen').dblclick();
      return visit(`${await chair.getByLabel(`Link für ${name}`).inputValue()}.`, options);
    }
    const [anna, bernd] = [await invite('Anna Lindner'), await invite(`Bernd ${MARKUP}`, PHONE)];
    await expectAccessible(chair);
    await chair.keyboard.press('Escape');

    await button(anna, 'Neue Anfrage').click();
    await dialog(anna).getByLabel('Wortlaut der Anfrage').fill(LETTER);
    await anna.reload();
    await button(anna, 'Neue Anfrage').click();
    await anna.getByLabel('Anfrage von').fill('Eva Kurz');
    await anna.getByLabel('Entscheidung des Schiedsrichters: Ausgang').selectOption('Verloren');
    await anna.getByLabel('Antrag', { exact: true }).fill('Das Spiel soll weitergehen.');
    await anna.getByLabel('Antrag: Ausgang').selectOption('Weiterspielen');
    await button(anna, 'Eintragen').click();
    await link(anna, 'Sachverhalt eingeben').click();
    await button(anna, 'Datei').click();
    await button(anna, 'Quelltext').click();
    await dialog(anna).getByRole('textbox').fill(LED);
    await button(anna, 'Übernehmen').click();
    await link(anna, 'Zur Akte').click();
    expect(anna.url()).not.toContain('#');

    // Nobody reloads, and nothing hurries this poll.
    for (const page of [chair, bernd]) await button(page, '1. Otto spielt aus').click();
    await bernd.getByLabel('Bezieht sich auf').selectOption({ index: 1 });
    await comment(bernd, `Das war nicht sein Ausspiel. ${MARKUP}`);
    await button(anna, 'Ausgang vorschlagen').click();
    await anna.getByLabel('Ausgang').selectOption('Gewonnen');
    await button(anna, 'Eintragen').click();
    await saved(anna);
    await poll(bernd);
    await button(bernd, 'Dagegen').click();
    await button(anna, 'Vorschlag ändern').click();
    await button(anna, 'Von Skatfall übernehmen').click();
    await anna.getByLabel('Begründung').fill('Wer unberechtigt ausspielt, verliert.');
    await button(anna, 'Eintragen').click();
    await button(anna, 'Dafür').click();
    await poll(bernd, chair);
    await sees(bernd, 'Bitte stimmen Sie neu ab');
    await sees(chair, 'Dagegen (veraltet)');
    await button(bernd, 'Enthaltung').click();
    await button(chair, 'Dafür').click();
    await sees(chair, 'Dafür: 2. Dagegen: 0. Enthaltungen: 1.');
    await sees(chair, `Das war nicht sein Ausspiel. ${MARKUP}`);
    expect(await button(anna, 'Entscheidung eintragen').count()).toBe(0);

    await button(chair, 'Entscheidung eintragen').click();
    await button(chair, 'Eintragen').click();
    await chair.getByText('Briefkopf und Unterschriften').click();
    await chair.getByLabel(/^Briefkopf/).fill('Regelausschuss Süd');
    await chair.getByText('Verlauf', { exact: true }).last().click();
    await sees(chair, /Anna Lindner hat geändert: Titel, Sachverhalt/);
    await expectAccessible(chair);
    const word = await wordText(chair, 'Entscheidung als Word-Datei');
    const number = `1/${new Date().getFullYear()}`;
    for (const words of [
      'Regelausschuss Süd',
      number,
      'Liebe Skatfreunde',
      '&lt;img',
      '144',
      'nicht stattgegeben',
      'Wer unberechtigt',
    ])
      expect(word).toContain(words);
    expect(word).toMatch(/2 Stimmen dafür, 0 dagegen, 1 Enthaltung/);

    await button(chair, 'Veröffentlichen').click();
    const [request] = await Promise.all([
      chair.waitForRequest(/scenarios\?/),
      button(chair, 'Jetzt veröffentlichen').click(),
    ]);
    expect(request.postData()).toMatch(/Hinterhand spielt aus.*Entscheidung des Ausschusses: Verloren/);
    expect(request.postData()).not.toMatch(/Otto|Meier|Eva|Anna|Bernd|Skatfreunde|sein Ausspiel|unberechtigt/);
    await chair.keyboard.press('Escape');
    await button(chair, 'Als beantwortet vermerken').click();
    await link(chair, 'Zur Sammlung').click();
    await button(chair, 'Als Band (Word)').click();
    expect(await wordText(chair, 'Band speichern')).toContain(number);
    await chair.keyboard.press('Escape');
    await poll(bernd);
    await bernd.locator('[aria-current=step]', { hasText: 'Beantwortet' }).waitFor();
    for (const page of [chair, anna, bernd]) expect(await page.locator('img[src=x]').count()).toBe(0);
    expect(requested.join()).not.toContain(own[1]);

    await button(chair, 'Sammlung löschen').click();
    const file = await downloaded(chair, button(dialog(chair), 'Als Datei speichern'));
    await button(chair, 'Ja, für alle löschen').click();
    await choose(chair, button(chair, 'Datei öffnen'), { 'sicherung.yaml': file });
    await poll(anna);
    await sees(anna, 'Diese Sammlung gibt es nicht');
    await button(chair, 'Online stellen').click();
    await button(chair, 'Link erneuern: Anna Lindner').click();
    await anna.goto(await chair.getByLabel('Link für Anna Lindner').inputValue());
    await sees(anna, 'Online als Anna Lindner');
    const restored = readCasebook(await downloaded(anna, button(anna, 'Als Datei speichern')));
    expect([restored, restored.value.members.length]).toEqual([readCasebook(file), 3]);
  });

  it('keeps what cannot be sent, sends it once, and overwrites nothing', async () => {
    const chair = await found(worker);
    const [anna, reader] = [await chair.invite('Anna'), await chair.invite('Gast', 'reader')];
    const path = await chair.addCase();
    const address = `/collections?id=${chair.id}&case=${path.split('/')[2]}`;
    const stored = async () => (await chair.done('GET')).cases[0];
    const page = await visit(`${address}#${anna.token}`);
    await saved(page);

    // The first write arrives, and the line goes down before its reply.
    let isUp = true;
    await page.route('**/api/v1/collections/**', async (route) => {
      const response = isUp && (await route.fetch());
      isUp &&= route.request().method() === 'GET';
      await (isUp ? route.fulfill({ response }) : route.abort());
    });
    await comment(page, 'Erstens');
    await sees(page, '1 Änderung ist noch nicht gesendet');
    await comment(page, 'Zweitens');
    await button(page, 'Angaben ändern').click();
    await page.getByLabel('Anfrage von').fill('Eva');
    await page.getByLabel('Wortlaut der Anfrage').fill('Annas Fassung');
    await button(page, 'Eintragen').click();
    await chair.done(`PUT ${path}`, { enquiry: 'Andere Fassung', scenario: { ...WON, title: 'Umbenannt' } }, after(1));
    await page.reload();
    await sees(page, /Änderungen sind noch nicht gesendet/);
    await page.unrouteAll();
    await poll(page);
    await sees(page, 'Dort steht jetzt: Andere Fassung');
    expect(await stored()).toMatchObject({ revision: 2, log: [{}, { text: 'Erstens' }, {}, { text: 'Zweitens' }] });
    await page.reload();
    await sees(page, /Ihre Eingabe: .*Annas Fassung/s);
    await button(page, 'Meine Eingabe soll gelten').click();
    await saved(page);
    expect(await stored()).toMatchObject({
      enquiry: 'Annas Fassung',
      enquirer: 'Eva',
      scenario: { title: 'Umbenannt' },
    });

    await page.goto(`${address}#${reader.token}`);
    await sees(page, 'Online als Gast (Nur Lesen)');
    expect(await page.getByRole('textbox').count()).toBe(0);
    await button(page, 'Zum gespeicherten Link wechseln').click();
    await page.getByLabel('Ihr Beitrag').waitFor();
    await page.route('**/api/v1/collections/**', (route) => route.abort());
    await comment(page, 'Drittens');
    await chair.done(`DELETE /members/${anna.member}/link`);
    await page.unrouteAll();
    await poll(page);
    await sees(page, 'Ihre Eingabe: Drittens');
    expect(await page.locator('main').innerText()).not.toContain('Umbenannt');
    await page.goto(`${address}#${(await chair.done(`POST /members/${anna.member}/link`)).token}`);
    await saved(page);
    expect((await stored()).log.flatMap(({ text }) => text ?? [])).toEqual(['Erstens', 'Zweitens', 'Drittens']);
  });
});
