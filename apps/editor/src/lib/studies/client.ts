import { wrap, type Remote } from 'comlink';
import type { Studies } from './worker.ts';

export const startWorker = (): Worker => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

let remote: Remote<Studies> | undefined;

/** The worker for short requests. It starts on first use, and its arguments must be plain data. */
export const studies = (): Remote<Studies> => (remote ??= wrap<Studies>(startWorker()));
