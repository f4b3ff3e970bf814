import type { Bench } from './bench.svelte.ts';

/** The arrow keys step, and Ctrl+Z and Ctrl+Y undo and redo, unless a field or dialog needs the key. */
export function handleKey(bench: Bench, event: KeyboardEvent): void {
  const target = event.target as Element;
  if (event.defaultPrevented || event.altKey || document.querySelector('dialog[open]')) return;
  const action = event.ctrlKey || event.metaKey ? historyKey(bench, event, target) : stepKey(bench, event, target);
  if (!action) return;
  event.preventDefault();
  action();
}

function historyKey(bench: Bench, { key, shiftKey }: KeyboardEvent, target: Element): (() => void) | undefined {
  if (target.matches('[data-pending]')) return undefined;
  const letter = key.toLowerCase();
  if (letter === 'y' || (letter === 'z' && shiftKey)) return () => bench.redo();
  return letter === 'z' ? () => bench.undo() : undefined;
}

function stepKey(bench: Bench, { key }: KeyboardEvent, target: Element): (() => void) | undefined {
  if (target.matches('input, select, textarea')) return undefined;
  const step = { ArrowLeft: bench.step - 1, ArrowRight: bench.step + 1, Home: 0, End: Infinity }[key];
  return step === undefined ? undefined : () => bench.goTo(step);
}
