import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from 'playwright-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { button, expectRuling, openScenario, settled } from '../editor/kit.ts';
import { executablePath, launchBrowser, openPage, pageErrors } from '../support/browser.ts';
import { workerForSuite } from '../support/suite.ts';

type Taps = (string | RegExp)[];

interface Dispute {
  tile: string;
  byTile: Taps;
  letter: string;
  byLetter: Taps;
  scenario: string;
  byEditor: Taps;
  ruling: RegExp;
}

const DISPUTES: Dispute[] = [
  {
    tile: 'Nicht bedient',
    byTile: ['Ein Gegenspieler', 'Pik', /^Ja, die Gegenpartei/, 'Nein', 'Mit einem'],
    letter:
      'Vorhand spielte Pik mit einem. Nach sieben Stichen hatten die Gegenspieler 60 Augen. Dann hat Mittelhand nicht bedient.',
    byLetter: ['Ein Gegenspieler', 'Mittelhand'],
    scenario:
      'start: {declarer: forehand, game: spades}, events: [{type: skip, to: 7}, {type: revoke, by: middlehand}]',
    byEditor: [/^Ja, die Gegenpartei/, 'Nein', 'Mit einem'],
    ruling: /schon entschieden: .* hat seinen Pik mit einem verloren \(44 Minuspunkte\)/,
  },
  {
    tile: 'Überreizt',
    byTile: ['Herz Hand', '36', /31 bis 59/, 'Mit einem'],
    letter:
      'Ich saß in Mittelhand, habe bis 36 gereizt und Herz Hand gespielt. Im Skat lag ein Bube. Habe ich mich überreizt?',
    byLetter: [/31 bis 59/, 'Mit einem'],
    scenario: 'start: {declarer: middlehand, game: hearts hand, bid: 36}, events: [{type: skip, to: 10}]',
    byEditor: [/31 bis 59/, 'Mit einem'],
    ruling: /überreizt: .* hat seinen Herz Hand mit einem verloren \(80 Minuspunkte\)/,
  },
  {
    tile: 'Karte gefallen oder gezeigt',
    byTile: [/^Im Spiel offen/, 'Ein Gegenspieler', 'Grand', /^Nein/, 'Mit zweien'],
    letter: 'Hinterhand spielte Grand mit zweien. Mitten im Spiel ist Vorhand eine Karte offen auf den Tisch gefallen.',
    byLetter: [/^Im Spiel offen/, 'Ein Gegenspieler', 'Vorhand', /^Nein/],
    scenario:
      'start: {declarer: rearhand, game: grand}, events: [{type: skip, to: 4}, {type: drop-card, by: forehand, face: up}]',
    byEditor: [/^Nein/, 'Mit zweien'],
    ruling: /heruntergefallen\. Der Alleinspieler hat seinen Grand mit zweien gewonnen \(72 Punkte\)/,
  },
];

async function answer(page: Page, taps: Taps) {
  for (const text of taps) {
    await settled(page);
    const url = page.url();
    await button(page.locator('[data-result]'), text).click();
    if (url.includes('/ask')) await page.waitForURL((now) => now.href !== url);
  }
}

describe.skipIf(!executablePath)('without a network', () => {
  const worker = workerForSuite();

  /** The site behind a line that can be cut. With `release`, it passes for a later one. */
  async function site() {
    const line = { up: true, release: '', url: '' };
    const { version } = await (await worker.fetch('/_app/version.json')).json();
    const replies = new Map();
    const replyTo = async (path) => {
      const reply = await worker.fetch(path);
      return [reply, Buffer.from(await reply.arrayBuffer())];
    };
    const server = createServer(async (request, response) => {
      if (!line.up) return request.socket.destroy();
      if (!replies.has(request.url)) replies.set(request.url, replyTo(request.url));
      const [reply, body] = await replies.get(request.url);
      const isVersioned = line.release && /service-worker|version\.json/.test(request.url!);
      response.writeHead(reply.status, { 'Content-Type': reply.headers.get('Content-Type') ?? 'text/plain' });
      response.end(isVersioned ? String(body).replaceAll(version, line.release) : body);
    });
    await new Promise<void>((done) => server.listen(0, '127.0.0.1', done));
    const browser = await launchBrowser();
    onTestFinished(async () => {
      await browser.close();
      server.close();
    });
    line.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    return { line, first: await openPage(browser, { serviceWorkers: 'allow', baseURL: line.url }) };
  }

  test('after one visit, tiles, letter and editor give the same rulings, and an update waits for the open case', async () => {
    const { line, first } = await site();
    await first.goto('/');
    await first.waitForFunction(() => navigator.serviceWorker.controller);
    const devtools = await first.context().newCDPSession(first);
    expect((await devtools.send('Page.getAppManifest')).errors).toEqual([]);
    await first.evaluate(() => fetch('/api/v1/cases'));

    // As after a restart: no page is open, and the service worker is not running.
    line.up = false;
    await devtools.send('ServiceWorker.enable');
    await devtools.send('ServiceWorker.stopAllWorkers');
    const page = await first.context().newPage();
    await first.close();
    const errors = pageErrors(page);
    const follow = (name: string) => page.getByRole('link', { name, exact: true }).first().click();

    await page.goto('/ask');
    for (const { tile, byTile, letter, byLetter, ruling } of DISPUTES) {
      await follow(tile);
      await answer(page, byTile);
      await expectRuling(page).toMatch(ruling);

      await follow('Anfrage einlesen');
      await page.getByLabel('Text der Anfrage').fill(letter);
      await button(page, 'Tatsachen suchen').click();
      await button(page, 'Alles stimmt').click();
      await page.locator('a.primary', { hasText: tile }).click();
      await answer(page, byLetter);
      await expectRuling(page).toMatch(ruling);
      await follow('Anderer Vorfall');
    }
    await page.goto('/cases?q=nicht+bedient');
    await page.locator('main h3 a[href^="/cases/"]').first().click();
    await page.locator('.decision').first().waitFor();
    await page.goto('/rules');
    await page.getByText('Nichtbedienen', { exact: true }).first().waitFor();
    await page.goto('/trainer');
    await page.locator('main .button.primary').first().click();
    await page.waitForURL(/round=/);
    await page.getByRole('radio').first().waitFor();
    for (const path of ['/api/v1/cases', '/embed.js', '/s/abc', '/embed/abc'])
      expect(
        await page.evaluate(
          (url) =>
            fetch(url, { cache: 'no-store' }).then(
              () => 'served',
              () => 'failed',
            ),
          path,
        ),
        path,
      ).toBe('failed');

    await page.goto('/editor');
    for (const { scenario, byEditor, ruling } of DISPUTES) {
      await openScenario(page, `{format: 1, ${scenario}}`);
      await answer(page, byEditor);
      await expectRuling(page).toMatch(ruling);
    }

    Object.assign(line, { up: true, release: 'next' });
    const releases = () => page.evaluate(() => caches.keys());
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect.poll(() => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting)).toBe(true);
    expect(await releases()).toHaveLength(2);
    line.up = false;
    await page.reload();
    await expectRuling(page).toMatch(DISPUTES.at(-1)!.ruling);
    expect(await releases()).toEqual(['skatfall-next']);
    expect(errors).toEqual([]);
  });
});
