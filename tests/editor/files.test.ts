import { readIssGames } from '@skatfall/engine';
import { describe, expect, test } from 'vitest';
import { expectUsable, siteForSuite } from '../site/kit.ts';
import { executablePath, PHONE } from '../support/browser.ts';
import {
  button,
  dialog,
  expectRuling,
  expectStored,
  fromFileMenu,
  openFile,
  openScenario,
  savedText,
  scenarioOf,
  settled,
  stored,
} from './kit.ts';

const CLEAN = `format: 1
title: Zwei Zusagen für Vorhand
edition: 2006
cards:
  forehand: CJ SJ HA HK HQ H8 H7 CA SA DT
  middlehand: HT H9 DA
start: { declarer: forehand, game: grand hand }
events:
  - { type: trick, cards: CJ HJ S7 }
  - { type: trick, cards: SJ DJ S8 }
  - { type: trick, cards: SA ST S9 }
  - { type: trick, cards: CA CT C7 }
  - { type: show-cards, by: forehand, claim: { win: true, level: schneider } }
`;

const AS_IT_COMES = {
  'a byte order mark and CRLF': `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`,
  'any letter case': CLEAN.replace('CJ SJ HA', 'cj Sj hA').replace('grand hand', 'GRAND Hand'),
  'German seats and games': CLEAN.replaceAll('forehand', 'Vorhand').replace('grand hand', 'Grand-Hand'),
  'ranks as words, and decomposed umlauts': CLEAN.replace('HK HQ H8', 'Herz-Ko\u0308nig, Herz-Dame, Herz-Acht,'),
  'typographic quotes, dashes and spaces': CLEAN.replace('HT H9 DA', '„Herz–10,\u00a0Herz–9, Karo\u00a0Ass“'),
  'phone symbols, semicolons and "und"': CLEAN.replace('HT H9 DA', '♥\uFE0F10; ♥\uFE0F9 und ♦\uFE0FA'),
  JSON: JSON.stringify(scenarioOf(CLEAN)),
};

const DEAL = 'CJ.SJ.HJ.DJ.CA.CT.CK.SA.ST.H7.CQ.C9.SK.SQ.HA.HT.HK.DA.DT.DK.C8.C7.S9.S8.HQ.H9.H8.DQ.D9.D8.S7.D7';
const record = (id: number, moves: string) => `(;GM[Skat]ID[${id}]MV[w ${DEAL} ${moves} ] ;)\n`;
const GRAND = record(11, '1 18 0 y 1 p 2 p 0 s w S7.D7 0 G.H7.D7 0 CA 1 C9 2 C7 0 CJ 0 SC 1 RE 2 RE');

describe.skipIf(!executablePath)('files', () => {
  const { visit } = siteForSuite();

  test('input as it comes gives the ruling of the clean file', async () => {
    const page = await visit('/editor');
    for (const [name, text] of Object.entries({ clean: CLEAN, ...AS_IT_COMES })) {
      const before = page.url();
      await openFile(page, 'fall.txt', text);
      await expect.poll(() => page.url(), { message: name }).not.toBe(before);
      expect(await stored(page), name).toEqual(scenarioOf(CLEAN));
      await expectRuling(page).toContain('Verloren −192');
    }
    expect(JSON.parse(await savedText(page, 'Als JSON sichern'))).toEqual(scenarioOf(CLEAN));
  });

  test.for([
    ['a misspelt key', CLEAN.replace('start:', 'strat:'), /Zeile 7:.*„strat“.*„start“/],
    ['a card in two places', CLEAN.replace('HT H9', 'HT HA'), /Zeile [46]:.*Herz-Ass/],
    ['a file past the limit', `${CLEAN}#${'x'.repeat(5e6)}`, /größer als 64 kB/],
    ['an empty file', '', /kein Fall/],
    ['a broken ISS record', '(;GM[Skat]ID[1]MV[w CJ ] ;)', /Zeile 1:.*32/],
  ] as const)('%s is named, and the work is left alone', async ([, text, message]) => {
    const page = await visit('/editor', PHONE);
    await openScenario(page, CLEAN);
    await openFile(page, 'kaputt.yaml', text);
    await expect.poll(() => dialog(page).innerText()).toMatch(message);
    await expectUsable(page);
    expect(await stored(page)).toEqual(scenarioOf(CLEAN));
  });

  test('a case whose text is past the size limit opens again as it was saved', async () => {
    const page = await visit('/editor');
    const description = { de: 'Die Anfrage ist lang. '.repeat(4000).trim() };
    const long = { ...scenarioOf(CLEAN), description };
    await openFile(page, 'lang.json', JSON.stringify(long));
    await expectStored(page).toEqual(long);
    const [text, first] = [await savedText(page), page.url()];
    await openFile(page, 'lang.yaml', text);
    await page.waitForURL((url) => url.href !== first);
    await expectStored(page).toEqual(long);
    expect(await dialog(page).count()).toBe(0);
  });

  test('one game is picked from an ISS file with a broken line, and saved as ISS again', async () => {
    const page = await visit('/editor', PHONE);
    await openFile(page, 'spiele.sgf', `${record(10, '1 p 2 p 0 p')}Unsinn\n${GRAND}`);
    await page.getByText('1 Eintrag ist nicht lesbar').click();
    expect(await dialog(page).innerText()).toContain('Zeile 2');
    await expectUsable(page);
    await page.getByRole('searchbox').fill('grand');
    await dialog(page).getByRole('button', { name: 'Vorhand' }).click();
    const {
      value: { scenario },
    } = readIssGames(GRAND)[0]!;
    await expectStored(page).toEqual(scenario);
    await expectRuling(page).toContain('Gewonnen');

    const [saved] = readIssGames(await savedText(page, 'Als ISS-Spiel sichern'));
    expect(saved!.value.scenario).toEqual({ ...scenario, source: 'Skatfall' });
  });

  test('a case that ISS cannot hold is not saved as ISS in part', async () => {
    const page = await visit('/editor');
    await openScenario(page, '{format: 1, events: [{type: pass, by: middlehand}, {type: look-at-skat, by: rearhand}]}');
    await fromFileMenu(page, 'Als ISS-Spiel sichern');
    await expect.poll(() => dialog(page).innerText()).toContain('Für Schritt 2');
  });

  test('the source is edited, and a mistake in it loses nothing', async () => {
    const page = await visit('/editor', PHONE);
    await openScenario(page, CLEAN);
    await fromFileMenu(page, 'Quelltext');
    const source = dialog(page).getByRole('textbox');
    const mistyped = (await source.inputValue()).replace('level: schneider', 'levle: simple');
    await source.fill(mistyped);
    await button(page, 'Übernehmen').click();
    await expect.poll(() => page.getByRole('alert').innerText()).toMatch(/Zeile \d+:.*„level“/);
    await expectUsable(page);
    await page.keyboard.press('Escape');
    await fromFileMenu(page, 'Quelltext');
    expect(await source.inputValue()).toBe(mistyped);
    await source.fill(mistyped.replace(', levle: simple', ''));
    await button(page, 'Übernehmen').click();
    await expectRuling(page).toContain('Gewonnen +96');
    await button(page, 'Rückgängig').click();
    await settled(page);
    await expectRuling(page).toContain('Verloren −192');
  });
});
