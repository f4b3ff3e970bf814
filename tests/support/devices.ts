import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { DESKTOP, openPage } from './browser.ts';

/** Takes back what a test may do to a device. */
async function wipe(page: Page, origin: string, { viewport = DESKTOP.viewport }: BrowserContextOptions): Promise<void> {
  const context = page.context();
  for (const other of context.pages()) if (other !== page) await other.close();
  for (const scope of [page, context]) {
    for (const event of ['request', 'console', 'pageerror']) scope.removeAllListeners(event);
    await scope.unrouteAll({ behavior: 'ignoreErrors' });
  }
  await context.setOffline(false);
  // Any file of the site keeps the process alive that has compiled its scripts.
  await page.goto('/icon.svg');
  await Promise.all([page.setViewportSize(viewport!), page.emulateMedia({ media: null }), page.mouse.move(0, 0)]);
  await page.evaluate(() => sessionStorage.clear());
  const devtools = await context.newCDPSession(page);
  await devtools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
  await devtools.send('Page.resetNavigationHistory');
  await devtools.detach();
}

const hasRealClock = (page: Page) => page.evaluate(() => String(setTimeout).includes('[native code]'));

/**
 * Lends the running test the one tab of a device that has stored nothing for the site at `origin`. Later tests get it
 * again, wiped, because fetching and compiling the editor costs a quarter of a usual test.
 */
export function devicesOf(browser: Browser, origin: string): (options?: BrowserContextOptions) => Promise<Page> {
  /** By their options. */
  const idle = new Map<string, Page[]>();

  return async (options = {}) => {
    const kind = JSON.stringify(options);
    const page = idle.get(kind)?.pop() ?? (await openPage(browser, { baseURL: origin, ...options }));
    onTestFinished(async ({ task }) => {
      // A wipe neither brings back what was stored at the start, nor takes a false clock away.
      if (task.result?.state === 'fail' || options.storageState || page.isClosed() || !(await hasRealClock(page)))
        return page.context().close();
      await wipe(page, origin, options);
      idle.set(kind, [...(idle.get(kind) ?? []), page]);
    });
    return page;
  };
}
