import { parseXml } from '@rgrove/parse-xml';
import { caseById, CASES } from '@skatfall/cases';
import { describe, expect, onTestFinished, test } from 'vitest';
import { expectUsable, siteForSuite } from '../site/kit.ts';
import { executablePath, PHONE } from '../support/browser.ts';
import { button, exported } from './kit.ts';

const asking = (id, topic, text, key = 'Stimmt') => ({
  ...caseById(id).scenario,
  topics: [topic],
  question: {
    text,
    options: [
      { text: key, correct: true },
      { text: 'Irrtum', feedback: 'Eben nicht.' },
    ],
  },
});

const SCENARIOS = [
  asking('skge-284-2007-two-promises', 'claims', 'Erste <i>Frage</i>'),
  asking('skge-215-2007-ouvert-led-out-of-turn', 'Vereinsabend', 'Zweite Frage'),
  asking('skge-183-2008-shuffles-and-cuts', 'Vereinsabend', 'Dritte Frage'),
  { ...caseById('skge-263-2006-finding-missing').scenario, topics: ['conduct'] },
  {
    ...asking('skge-284-2007-two-promises', 'Vereinsabend', 'Falsche Lösung', 'Der Alleinspieler gewinnt.'),
    title: 'Irrig',
  },
];

async function answer(page, choice) {
  const asked = await page.locator('legend').first().innerText();
  await page.getByRole('radio', { name: choice }).check();
  await button(page, 'Antwort prüfen').click();
  return asked;
}

const heading = (page, name) => page.getByRole('heading', { name }).waitFor();

describe.skipIf(!executablePath)('the trainer', () => {
  const { visit } = siteForSuite();

  async function withCollection(options?) {
    const page = await visit('/trainer', options);
    const value = {
      title: 'Lehrgang',
      changed: 0,
      entries: SCENARIOS.map((scenario, index) => ({ id: `e${index}`, scenario })),
    };
    await page.evaluate(
      (text) => localStorage.setItem('skatfall:collection:club', text),
      JSON.stringify({ version: 1, value }),
    );
    await page.reload();
    await page.getByLabel('Quelle').selectOption({ label: 'Lehrgang' });
    await page.waitForURL(/from=club/);
    return page;
  }

  test('asks a topic, gives feedback, replays the case, and repeats what was missed, also on a later visit', async () => {
    const page = await withCollection(PHONE);
    await page.getByLabel('Thema').selectOption({ label: 'Vereinsabend' });
    await expectUsable(page);
    await button(page, 'Runde beginnen').click();

    await heading(page, 'Frage 1 von 2');
    await page.getByText(/^Irrig: Antwort A .* widerspricht aber der Entscheidung/).waitFor();
    expect(await button(page, 'Fall nachspielen').count()).toBe(0);
    const missed = await answer(page, 'Irrtum');
    await page.getByText('Eben nicht.').waitFor();
    await button(page, 'Fall nachspielen').click();
    await page.getByRole('slider', { name: 'Schritt' }).waitFor();
    await expectUsable(page);
    await button(page, 'Nächste Frage').click();

    expect([missed, await answer(page, 'Stimmt')].sort()).toEqual(['Dritte Frage', 'Zweite Frage']);
    await button(page, 'Nächste Frage').click();
    await heading(page, 'Wiederholung, noch 1');
    expect(await answer(page, 'Stimmt')).toBe(missed);
    await button(page, 'Zum Ergebnis').click();
    await page.getByText('1 von 2 beim ersten Versuch richtig.').waitFor();

    await button(page, 'Zurück zur Auswahl').click();
    await page.reload();
    await button(page, 'Falsch beantwortete wiederholen (1)').click();
    expect(await answer(page, 'Stimmt')).toBe(missed);
    await button(page, 'Zum Ergebnis').click();
    await button(page, 'Zurück zur Auswahl').click();
    await button(page, 'Runde beginnen').waitFor();
    expect(await button(page, /wiederholen/).count()).toBe(0);
  });

  test('a round survives a reload, Back, double clicks and a second tab, and has a score when ended early', async () => {
    const page = await withCollection();
    await button(page, 'Runde beginnen').dblclick();
    await heading(page, 'Frage 1 von 3');
    const first = await answer(page, 'Irrtum');
    await page.reload();
    await page.getByText('Eben nicht.').waitFor();
    expect(await page.locator('legend').innerText()).toBe(first);
    expect(await page.getByRole('radio', { name: 'Irrtum' }).isChecked()).toBe(true);
    await button(page, 'Nächste Frage').dblclick();
    await heading(page, 'Frage 2 von 3');

    await page.goBack();
    await button(page, 'Runde fortsetzen (Frage 2 von 3)').click();
    await heading(page, 'Frage 2 von 3');
    const second = await page.context().newPage();
    await second.goto(page.url());
    await answer(second, 'Stimmt');
    await button(page, 'Nächste Frage').waitFor();
    await second.goto(new URL('/trainer?from=club', page.url()).href);
    await button(second, 'Runde beginnen').click();
    await heading(second, 'Frage 1 von 3');

    await button(page, 'Runde beenden').dblclick();
    await page.reload();
    await page.getByText('1 von 2 beim ersten Versuch richtig.').waitFor();
    await page.getByText('1 Frage blieb unbeantwortet.').waitFor();
  });

  test('drafts a round from the library, and exports a whole topic', async () => {
    const page = await visit('/trainer?topic=dealing');
    const cases = CASES.filter(({ scenario }) => scenario.topics.includes('dealing') && scenario.edition === 2022);
    await button(page, 'Runde beginnen').click();
    await heading(page, /^Frage 1 von/);
    expect(await page.getByRole('radio').count()).toBe(3);
    await button(page, 'Runde beenden').click();
    await button(page, 'Zurück zur Auswahl').click();

    const { name, text } = await exported(page, 'Moodle-XML');
    const written = parseXml(text).root.children.filter(({ attributes }) => attributes?.type === 'multichoice');
    expect(name).toBe('bibliothek-mischen-und-geben.xml');
    expect(written).toHaveLength(cases.filter(({ scenario }) => scenario.expect.verdict).length);
    await page.getByText(`${written.length} Fragen ausgegeben.`).waitFor();
  });

  test('prints a collection with its key apart, names what it left out, and the collection marks it', async () => {
    const page = await withCollection();
    const printer = await page.addInitScript(() => (window.print = () => (document.body.dataset.printed = 'yes')));
    onTestFinished(() => printer.dispose());
    await button(page, 'Drucken').click();
    const paper = page.frameLocator('iframe');
    await paper.locator('[data-printed]').waitFor({ state: 'attached' });
    const [sheet] = (await paper.locator('main').textContent()).split('Lehrgang: Lösungen');
    expect(sheet).toMatch(/Erste <i>Frage<\/i>.*Zweite Frage.*Dritte Frage/s);
    expect(sheet).not.toMatch(/Eben nicht|Falsche Lösung/);
    expect(await paper.locator('.page-break').evaluate((key) => getComputedStyle(key).breakBefore)).toBe('page');
    await page.getByText('Ausgelassen (2)').waitFor();
    await page.getByText(/^Irrig: .* Markieren Sie die richtige Antwort/).waitFor();
    await page.getByText('Für eine Frage muss es festgelegt sein').waitFor();

    await page.goto(new URL('/collections?id=club', page.url()).href);
    await page.getByRole('row', { name: /Irrig/ }).getByText('Die Lösung widerspricht der Entscheidung').waitFor();
  });
});
