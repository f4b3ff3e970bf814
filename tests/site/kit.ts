import type { BrowserContextOptions, Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { axeViolations, pageErrors, sidewaysScroll, thirdPartyRequests } from '../support/browser.ts';
import { devicesOf } from '../support/devices.ts';
import { shared, workerForSuite } from '../support/suite.ts';
import type { WorkerOptions } from '../support/worker.ts';

/**
 * `workerForSuite` with a Chromium. Each `visit` is from another device, which has stored nothing and must stay free
 * of errors.
 */
export function siteForSuite(options?: WorkerOptions) {
  const worker = workerForSuite(options);
  let newTab: ReturnType<typeof devicesOf>;
  shared.beforeAll(({ devices }) => {
    newTab = options ? devicesOf(devices.browser, worker.url) : devices.usualTab;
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
