import { describe, expect, test } from 'vitest';
import { siteForSuite } from '../site/kit.ts';
import { executablePath, PHONE } from './browser.ts';

describe.skipIf(!executablePath)('a device that an earlier test had', () => {
  const { visit } = siteForSuite();
  const stateOf = (page) =>
    page.evaluate(async () => ({
      stored: [localStorage.left, sessionStorage.left, document.cookie],
      history: history.length,
      width: innerWidth,
      printing: matchMedia('print').matches,
      reply: (await fetch('/api/v1/site', { cache: 'no-store' })).status,
    }));
  let earlier;

  test('is lent once at a time', async () => {
    const page = await visit('/icon.svg?first');
    expect(await visit('/icon.svg')).not.toBe(page);
    earlier = page;

    await page.goto('/guide');
    await page.evaluate(() => (localStorage.left = sessionStorage.left = document.cookie = 'left=1'));
    await page.setViewportSize(PHONE.viewport);
    await page.emulateMedia({ media: 'print' });
    await page.route('**/api/**', (route) => route.fulfill({ status: 500 }));
    await page.context().newPage();
    await page.context().setOffline(true);
  });

  test('has nothing left of it', async () => {
    const page = await visit('/guide');
    expect(page).toBe(earlier);
    expect(page.context().pages()).toHaveLength(1);
    const stored = [undefined, undefined, ''];
    expect(await stateOf(page)).toEqual({ stored, history: 2, width: 1280, printing: false, reply: 200 });
  });
});
