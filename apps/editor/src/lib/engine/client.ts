import { wrap, type Remote } from 'comlink';
import type { Engine } from './worker.ts';

export interface RunningEngine {
  /** Arguments must be plain data. */
  calls: Remote<Engine>;
  /** Rejects if the worker cannot be loaded. Its calls would then never answer. */
  failure: Promise<never>;
  stop(): void;
}

export function startEngine(): RunningEngine {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const failure = new Promise<never>((_, reject) => worker.addEventListener('error', () => reject(new Error())));
  return { calls: wrap<Engine>(worker), failure, stop: () => worker.terminate() };
}

let shared: RunningEngine | undefined;

/** The engine, in a Web Worker that starts on first use. Arguments must be plain data. */
export const engine = (): Remote<Engine> => (shared ??= startEngine()).calls;
