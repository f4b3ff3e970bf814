import type { BrowserContextOptions, Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { axeViolations, launchBrowser, pageErrors, sidewaysScroll, thirdPartyRequests } from '../support/browser.ts';
import { devicesOf } from '../support/devices.ts';
import { workerForSuite } from '../support/suite.ts';
import { startWorker, type RunningWorker, type WorkerOptions } from '../support/worker.ts';

/** What the test files of one process share. */
const shared = test
  // eslint-disable-next-line no-empty-pattern -- vitest reads a fixture's needs from this pattern
  .extend('browser', { scope: 'worker' }, async ({}, { onCleanup }) => {
    const browser = await launchBrowser();
    onCleanup(() => browser.close());
    return browser;
  })
  .extend('usual', { scope: 'worker' }, async ({ browser }, { onCleanup }) => {
    const worker = await startWorker();
    onCleanup(() => worker.close());
    return { worker, newTab: devicesOf(browser, worker.url) };
  });

/**
 * A Worker and a Chromium for the calling suite. Other suites use the same database, unless there are `options`.
 * Each `visit` is from another device, which has stored nothing and must stay free of errors.
 */
export function siteForSuite(options?: WorkerOptions) {
  const worker = options ? workerForSuite(options) : ({} as RunningWorker);
  let newTab: ReturnType<typeof devicesOf>;
  if (options) shared.beforeAll(({ browser }) => void (newTab = devicesOf(browser, worker.url)));
  else
    shared.beforeAll(({ usual }) => {
      Object.assign(worker, usual.worker);
      newTab = usual.newTab;
    });

  async function visit(path: string, device?: BrowserContextOptions) {
    const page = await newTab(device);
    const faults = [pageErrors(page), thirdPartyRequests(page, worker.url)];
    onTestFinished(() => expect(faults.flat()).toEqual([]));
    await page.goto(path);
    return page;
  }
  return { worker, visit };
}

export async function expectUsable(page: Page) {
  expect(await axeViolations(page)).toEqual([]);
  expect(await sidewaysScroll(page)).toBe(0);
}
