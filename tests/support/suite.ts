import { afterAll, beforeAll } from 'vitest';
import { startWorker, type RunningWorker, type WorkerOptions } from './worker.ts';

/** A Worker for all tests of the calling file or suite. It is running once the first of them starts. */
export function workerForSuite(options?: WorkerOptions): RunningWorker {
  const worker = {} as RunningWorker;
  beforeAll(async () => void Object.assign(worker, await startWorker(options)));
  afterAll(() => worker.close());
  return worker;
}
