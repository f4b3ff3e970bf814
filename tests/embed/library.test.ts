import { CASES } from '@skatfall/cases';
import { PLAYERS } from '@skatfall/engine';
import { randomScenario } from '@skatfall/engine/testing';
import { stepSvg } from '@skatfall/viewer/picture';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { executablePath, launchBrowser, openPage, pageErrors, sidewaysScroll } from '../support/browser.ts';
import { startHost } from './host.ts';
import { playbackOf } from './kit.ts';

/** Runs in the page: goes through every step, and notes what the table then holds. */
async function stepThrough(element) {
  const root = element.shadowRoot;
  root.querySelectorAll('details').forEach((fold) => (fold.open = true));
  const slider = root.querySelector('[type=range]');
  const steps = [];
  for (let step = 0; step <= Number(slider.max); step++) {
    slider.value = step;
    slider.dispatchEvent(new Event('input', { bubbles: true }));
    await new Promise(requestAnimationFrame);
    const table = root.querySelector('svg[role=img]');
    const edge = table.getBoundingClientRect();
    const outside = [...table.querySelectorAll('.card, g[aria-hidden=true]:not(.card) text')].filter((node) => {
      const { left, right, top, bottom } = node.getBoundingClientRect();
      return (
        right > left &&
        (left < edge.left - 1 || right > edge.right + 1 || top < edge.top - 1 || bottom > edge.bottom + 1)
      );
    });
    steps.push({
      counts: ['forehand', 'middlehand', 'rearhand', 'skat'].map(
        (place) => table.querySelectorAll(`.card[data-place=${place}]`).length,
      ),
      outside: outside.map((node) => node.textContent),
      garbled: /undefined|NaN|\[object/.test(root.querySelector('.player').innerHTML),
    });
  }
  return steps;
}

describe.skipIf(!executablePath)('library cases and random scenarios', () => {
  let browser, host, playbacks;

  beforeAll(async () => {
    [browser, host] = await Promise.all([launchBrowser(), startHost()]);
    const random = Array.from({ length: 15 }, (_, seed) => ({ id: `seed ${seed}`, scenario: randomScenario(seed) }));
    playbacks = [...CASES, ...random].map(({ id, scenario }) => [id, playbackOf(scenario)]);
  }, 600_000);
  afterAll(async () => {
    host.close();
    await browser.close();
  });

  test.each([
    [320, 'de', 1],
    [900, 'en', 3],
  ])(
    'at %i px in %s, each step has all its cards, and nothing leaves the table',
    { timeout: 600_000 },
    async (width, lang, stride) => {
      const page = await openPage(browser, { viewport: { width, height: 800 } });
      const errors = pageErrors(page);
      await page.goto(host.article('<div></div><script src="/embed.js"></script>'));
      for (const [id, playback] of playbacks.filter((_, index) => index % stride === 0)) {
        const html = `<skatfall-case lang="${lang}" src="${host.file(playback)}"></skatfall-case>`;
        await page.evaluate((html) => (document.querySelector('div').innerHTML = html), html);
        await page.locator('.player').waitFor();
        const { opening, timeline } = playback.rulings[lang];
        const expected = [opening, ...timeline.map(({ table }) => table)].map(({ hands, skat }) => ({
          counts: [...PLAYERS.map((player) => hands[player].count), skat.count],
          outside: [],
          garbled: false,
        }));
        expect.soft(await page.locator('skatfall-case').evaluate(stepThrough), id).toEqual(expected);
        expect.soft(await sidewaysScroll(page), id).toBe(0);
      }
      expect(errors).toEqual([]);
      await page.context().close();
    },
  );

  test('the picture of each last step is well-formed SVG', async () => {
    const page = await openPage(browser);
    const pictures = playbacks.map(([id, { scenario, rulings }]) => [id, stepSvg(scenario, rulings.de, Infinity)]);
    const broken = await page.evaluate(
      (all) =>
        all
          .filter(([, svg]) => new DOMParser().parseFromString(svg, 'image/svg+xml').querySelector('parsererror'))
          .map(([id]) => id),
      pictures,
    );
    expect(broken).toEqual([]);
    await page.context().close();
  });
});
