import { describe, expect, onTestFinished, test } from 'vitest';
import { executablePath, launchBrowser, openPage } from '../support/browser.ts';
import { workerForSuite } from '../support/suite.ts';
import { button, CLAIM_ID } from './kit.ts';

describe.skipIf(!executablePath)('a table whose host takes cards', () => {
  const worker = workerForSuite();

  test('each hand is one tab stop, the arrows move inside it, and it keeps the focus when a card is played', async () => {
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const page = await openPage(browser);
    const focused = () => page.evaluate(() => document.activeElement.getAttribute('aria-label'));
    await page.goto(`${worker.url}/editor?case=${CLAIM_ID}`);
    await page.getByRole('group', { name: /^Spieltisch.*4 von 10 Stichen/ }).waitFor();
    await button(page, 'Herz-Ass, Vorhand').focus();
    await page.keyboard.press('ArrowRight');
    expect(await focused()).toBe('Herz-König, Vorhand');
    await page.keyboard.press('Enter');
    await button(page, 'Herz-König, Vorhand').waitFor({ state: 'detached' });
    expect(await focused()).toBe('Herz-Dame, Vorhand');
    await page.keyboard.press('Tab');
    expect(await focused()).toBe('Herz-10, Mittelhand');
  });
});
