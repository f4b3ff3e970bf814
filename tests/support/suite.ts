import { afterAll, beforeAll, test } from 'vitest';
import { launchBrowser } from './browser.ts';
import { devicesOf } from './devices.ts';
import { startWorker, type RunningWorker, type WorkerOptions } from './worker.ts';

/** What the test files of one process share, one after another. Each starts when it is first asked for. */
export const shared = test
  // eslint-disable-next-line no-empty-pattern -- vitest reads a fixture's needs from this pattern
  .extend('usual', { scope: 'worker' }, async ({}, { onCleanup }) => {
    const worker = await startWorker();
    onCleanup(() => worker.close());
    return worker;
  })
  .extend('devices', { scope: 'worker' }, async ({ usual }, { onCleanup }) => {
    const browser = await launchBrowser();
    onCleanup(() => browser.close());
    return { browser, usualTab: devicesOf(browser, usual.url) };
  });

/**
 * A Worker for all tests of the calling file or suite. It is running once the first of them starts. Its database holds
 * the rows of earlier suites, unless there are `options`, be they empty.
 */
export function workerForSuite(options?: WorkerOptions): RunningWorker {
  const worker = {} as RunningWorker;
  if (options) {
    beforeAll(async () => void Object.assign(worker, await startWorker(options)));
    afterAll(() => worker.close());
  } else shared.beforeAll(({ usual }) => void Object.assign(worker, usual));
  return worker;
}
