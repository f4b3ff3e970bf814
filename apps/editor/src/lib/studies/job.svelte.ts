import { proxy, wrap, type Remote } from 'comlink';
import { startWorker } from './client.ts';
import { t } from './words.ts';
import type { Studies } from './worker.ts';

/** Long work in a worker of its own, so that it can be stopped in the middle of a ruling. */
export class Job<T> {
  /** The latest report, and in the end the result. */
  value = $state.raw<T>();
  status = $state<'running' | 'done' | 'stopped' | 'failed'>('running');
  failure = $state('');
  #worker: Worker | undefined;

  start(task: (studies: Remote<Studies>, report: (value: T) => void) => Promise<T>): void {
    this.#worker?.terminate();
    const worker = (this.#worker = startWorker());
    [this.value, this.status] = [undefined, 'running'];
    // Reports travel on a channel of their own, so one may still arrive after the result.
    const report = (value: T): void => {
      if (this.#worker === worker) this.value = value;
    };
    const fail = (message: string): void => {
      if (this.#worker !== worker) return;
      this.failure = message;
      this.#end('failed');
    };
    worker.addEventListener('error', () => fail(t.unreachable));
    task(wrap<Studies>(worker), proxy(report)).then(
      (value) => {
        report(value);
        if (this.#worker === worker) this.#end('done');
      },
      (error: Error) => fail(error.message),
    );
  }

  stop(): void {
    if (this.#worker) this.#end('stopped');
  }

  #end(status: this['status']): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.status = status;
  }
}
