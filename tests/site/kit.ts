import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import {
  axeViolations,
  launchBrowser,
  openPage,
  pageErrors,
  sidewaysScroll,
  thirdPartyRequests,
} from '../support/browser.ts';
import { workerForSuite } from '../support/suite.ts';

/** A Worker and a Chromium for the calling suite. Each `visit` is a new device, which must stay free of errors. */
export function siteForSuite() {
  const worker = workerForSuite();
  let browser: Browser;
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser.close());

  async function visit(path: string, options?: BrowserContextOptions) {
    const page = await openPage(browser, options);
    const faults = [pageErrors(page), thirdPartyRequests(page, worker.url)];
    onTestFinished(async () => {
      await page.context().close();
      expect(faults.flat()).toEqual([]);
    });
    await page.goto(new URL(path, worker.url).href);
    return page;
  }
  return { worker, visit };
}

export async function expectUsable(page: Page) {
  expect(await axeViolations(page)).toEqual([]);
  expect(await sidewaysScroll(page)).toBe(0);
}
