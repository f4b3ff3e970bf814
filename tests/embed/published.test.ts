import { elementSnippet, iframeSnippet } from '@skatfall/viewer/embedding';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { bearer, getJson, post, publish } from '../api/kit.ts';
import { executablePath, launchBrowser, openPage, pageErrors, thirdPartyRequests } from '../support/browser.ts';
import { workerForSuite } from '../support/suite.ts';
import { startHost } from './host.ts';
import { button, CLAIM, CLAIM_ID, MARKED_UP, markup, QUESTION, stepOf, tableOf, visibleText } from './kit.ts';

describe.skipIf(!executablePath)('a published case on a page of another origin', () => {
  const worker = workerForSuite();
  let browser, host, published, page, frame, errors, foreign;

  beforeAll(async () => {
    [browser, host] = await Promise.all([launchBrowser(), startHost()]);
    published = await publish(worker, { ...CLAIM, question: QUESTION });
  });
  beforeEach(async () => {
    page = await openPage(browser);
    frame = page.frameLocator('iframe');
    [errors, foreign] = [pageErrors(page), thirdPartyRequests(page, host.url, worker.url)];
  });
  afterEach(async () => {
    const cookies = await page.context().cookies();
    await page.context().close();
    expect([errors, foreign, cookies]).toEqual([[], [], []]);
  });
  afterAll(async () => {
    host.close();
    await browser.close();
  });

  /** Follows the page's discovery link, as a consumer does. */
  async function discover(url) {
    const html = await (await fetch(url)).text();
    const endpoint = /type="application\/json\+oembed" href="([^"]+)"/.exec(html)[1].replaceAll('&amp;', '&');
    return (await getJson(worker, endpoint)).html;
  }

  const heightOf = async (locator) => (await locator.boundingBox()).height;
  const misfit = async (iframe = page.locator('iframe')) =>
    Math.abs((await heightOf(iframe)) - (await heightOf(iframe.contentFrame().locator('html'))));

  async function expectToPlay(scope) {
    expect(await stepOf(scope)).toBe(3);
    await button(scope, 'Weiter').click();
    await page.keyboard.press('ArrowRight');
    await expect.poll(() => stepOf(scope)).toBe(5);
    expect(await visibleText(scope)).toContain('Verloren −192');
  }

  test('plays in an iframe, which grows and shrinks with its content', async () => {
    await page.goto(host.article(iframeSnippet({ embedUrl: published.embedUrl, title: 'Fall', options: { step: 3 } })));
    await expectToPlay(frame);
    await expect.poll(() => misfit()).toBeLessThan(1);
    const wide = await heightOf(page.locator('iframe'));
    await page.setViewportSize({ width: 320, height: 700 });
    await frame.locator('.player summary', { hasText: 'Begründung' }).click();
    await expect.poll(() => heightOf(page.locator('iframe'))).toBeGreaterThan(wide);
    await expect.poll(() => misfit()).toBeLessThan(1);
    expect(await frame.locator('html').evaluate((html) => html.scrollWidth - html.clientWidth)).toBe(0);
    await page.setViewportSize({ width: 1280, height: 800 });
    await frame.locator('.player summary', { hasText: 'Begründung' }).click();
    await expect.poll(() => heightOf(page.locator('iframe'))).toBe(wide);
  });

  test('gives each of two frames its own height, also if the script comes late', async () => {
    const iframe = (width, id) =>
      `<iframe title="Fall" width="${width}" height="100" src="${worker.url}/embed/${id}"></iframe>`;
    await page.goto(host.article(iframe(340, published.id) + iframe(880, CLAIM_ID)));
    const frames = await page.locator('iframe').all();
    for (const one of frames) await tableOf(one.contentFrame()).waitFor();
    await page.addScriptTag({ url: `${worker.url}/embed.js` });
    // These frames keep their default border, which is 2 px on each side.
    for (const one of frames) await expect.poll(() => misfit(one)).toBeLessThan(5);
  });

  test('plays from the oEmbed reply, with the options of the pasted link', async () => {
    await page.goto(host.article(await discover(`${published.url}?step=3`)));
    await expectToPlay(frame);
  });

  test("plays as an element from the server, and keeps its styles under the host's strict policy", async () => {
    const scriptUrl = `${worker.url}/embed.js`;
    const { playbackUrl: src, url: pageUrl } = published;
    const policy = `default-src 'none'; style-src 'none'; script-src ${worker.url}; connect-src ${worker.url}`;
    const snippet = elementSnippet({ src, scriptUrl, pageUrl, title: 'Fall', options: { step: 3 } });
    await page.goto(host.article(snippet, `<meta http-equiv="Content-Security-Policy" content="${policy}">`));
    await expectToPlay(page);
    const colour = await page.getByText('Verloren −192').evaluate((node) => getComputedStyle(node).color);
    expect(colour).toBe('rgb(179, 38, 30)');
  });

  test('carries source and notices as a frame and as an element, also in print', async () => {
    const scenario = { ...CLAIM, provenance: { outcome: 'derived', overtaken: true } };
    const { id, editToken, embedUrl, playbackUrl: src } = await publish(worker, scenario);
    await post(worker, `/api/v1/scenarios/${id}/revisions`, CLAIM, bearer(editToken));
    const both = { embedUrl, src, scriptUrl: '/embed.js', title: 'Fall', options: { deck: 'german' } };
    await page.goto(host.article(elementSnippet(both) + iframeSnippet(both)));
    await page.emulateMedia({ media: 'print' });
    for (const scope of [page, frame]) {
      const text = await visibleText(scope);
      for (const part of [CLAIM.source.de, 'überholt', 'abgeleitet', 'neuere Fassung']) expect(text).toContain(part);
      const link = scope.locator('.player').getByRole('link', { name: 'Zur Fassung 2' });
      expect(await link.getAttribute('href')).toBe(`${worker.url}/s/${id}/2?deck=german`);
    }
  });

  test('says as an element that the case was withdrawn', async () => {
    const { id, editToken, playbackUrl: src } = await publish(worker, CLAIM);
    await worker.fetch(`/api/v1/scenarios/${id}`, {
      method: 'DELETE',
      headers: { Authorization: `Bearer ${editToken}` },
    });
    await page.goto(host.article(elementSnippet({ src, scriptUrl: '/embed.js', title: 'Fall', options: {} })));
    expect(await page.getByRole('alert').textContent()).toContain('zurückgezogen');
  });

  test('markup in every text stays text in the frame, where the question can be answered', async () => {
    const { url } = await publish(worker, MARKED_UP);
    const read = async (query) => {
      await page.goto(host.article(await discover(url + query)));
      await tableOf(frame).waitFor();
    };
    const expectText = async (...fields) => {
      const text = await visibleText(frame);
      for (const field of fields) expect(text).toContain(markup(field));
      for (const scope of [page, frame]) {
        expect(await scope.locator('img, #made').count()).toBe(0);
        expect(await scope.locator('html').evaluate(() => window.ran)).toBeUndefined();
      }
    };
    await read('?step=end');
    await frame.locator('summary', { hasText: 'Sachverhalt' }).click();
    await expectText('Titel', 'Sachverhalt', 'Worte', 'Notiz');
    expect(await page.locator('iframe').getAttribute('title')).toBe(markup('Titel'));

    await read('?ruling=quiz');
    await frame.getByLabel(markup('Falsch')).check();
    await button(frame, 'Antwort prüfen').click();
    await expectText('Frage', 'Richtig', 'Falsch', 'Tadel', 'Erklärung');
  });
});
