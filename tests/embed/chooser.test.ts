import { readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { publish } from '../api/kit.ts';
import {
  axeViolations,
  executablePath,
  launchBrowser,
  openPage,
  pageErrors,
  PHONE,
  sidewaysScroll,
  thirdPartyRequests,
} from '../support/browser.ts';
import { workerForSuite } from '../support/suite.ts';
import { startHost } from './host.ts';
import { button, CLAIM, QUESTION, stepOf, tableOf, tableText, visibleText } from './kit.ts';

describe.skipIf(!executablePath)("the writer's options", () => {
  const worker = workerForSuite();
  let browser, host, published, page, errors;

  beforeAll(async () => {
    [browser, host] = await Promise.all([launchBrowser(), startHost()]);
    published = await publish(worker, { ...CLAIM, question: QUESTION });
  });
  afterEach(async () => {
    await page.context().close();
    expect(errors).toEqual([]);
  });
  afterAll(async () => {
    host.close();
    await browser.close();
  });

  const select = (name) => page.getByRole('combobox', { name }).first();
  const snippet = () => page.getByLabel('Zum Einfügen').inputValue();

  async function choose(context) {
    page = await openPage(browser, context);
    errors = pageErrors(page);
    await page.goto(`${worker.url}/share/${published.id}/1`);
    await select('Erster Schritt').selectOption({ index: 4 });
    await page.getByRole('checkbox', { name: 'Mittelhand' }).uncheck();
    await select('Die übrigen zeigen ab').selectOption({ index: 5 });
    await select('Entscheidung').selectOption('Nach der Quizfrage zeigen');
    await select('Kartenbild').selectOption('Deutsch');
    await select('Farben').selectOption('Dunkel');
    await select('Sprache').selectOption('English');
  }

  async function expectChoices(scope) {
    expect(await stepOf(scope)).toBe(4);
    expect(await tableText(scope)).toContain('Middlehand: 6 face down');
    expect(await visibleText(scope)).toContain(QUESTION.text);
    expect(await scope.getByLabel('Deck', { exact: true }).inputValue()).toBe('German');
  }

  test('show in the preview at both widths, and in the link that is copied', async () => {
    await choose({ permissions: ['clipboard-read', 'clipboard-write'] });
    await expectChoices(page);
    const width = async () => (await page.locator('.player').boundingBox()).width;
    expect(await width()).toBeGreaterThan(700);
    await page.getByRole('radio', { name: 'Telefon' }).check();
    expect(await width()).toBeLessThan(360);
    await button(page, 'Kopieren').click();
    await page.getByText('Kopiert.').waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      `${published.url}?step=4&show=forehand,rearhand,skat&reveal=5&ruling=quiz&deck=german&lang=en&theme=dark`,
    );
  });

  test('fit a phone, and carry over into an article with the iframe snippet', async () => {
    await choose(PHONE);
    await page.getByRole('radio', { name: 'Bildschirm' }).check();
    expect(await sidewaysScroll(page)).toBe(0);
    await page.getByRole('radio', { name: 'Telefon' }).check();
    expect(await axeViolations(page)).toEqual([]);
    await page.getByRole('radio', { name: 'iframe' }).check();
    await page.goto(host.article(await snippet()));
    await expectChoices(page.frameLocator('iframe'));
  });

  test('the two downloads and their snippet play without the server', async () => {
    await choose();
    await page.getByRole('radio', { name: 'Eigene Dateien' }).check();
    for (const name of ['Fall herunterladen', 'embed.js herunterladen']) {
      const [download] = await Promise.all([page.waitForEvent('download'), page.getByText(name).click()]);
      host.upload(download.suggestedFilename(), readFileSync(await download.path()));
    }
    const article = host.article(await snippet());
    const foreign = thirdPartyRequests(page, host.url);
    await page.goto(article);
    await tableOf(page).waitFor();
    await expectChoices(page);
    expect(foreign).toEqual([]);
  });
});
