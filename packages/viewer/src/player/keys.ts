import { stepForKey } from './steps.ts';

/** Steps on a key that was pressed inside a part of the page, unless a control there has its own use for it. */
export function stepOnKey(event: KeyboardEvent, step: number, last: number, go: (step: number) => void): void {
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const target = stepForKey(event.key, step, last);
  if (target === undefined || (event.target as Element).matches('input:not([type=checkbox]), select')) return;
  event.preventDefault();
  go(target);
}
