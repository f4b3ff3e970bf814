import { SvelteMap, SvelteSet } from 'svelte/reactivity';

const PREFIX = 'skatfall:';

/** A reactive copy of our part of localStorage. It also keeps what could not be written, until the tab closes. */
const texts = new SvelteMap<string, string>();
const unsaved = new SvelteSet<string>();

function remember(key: string | null, text: string | null): void {
  if (!key?.startsWith(PREFIX)) return;
  const name = key.slice(PREFIX.length);
  if (text === null) texts.delete(name);
  else texts.set(name, text);
}

if (typeof window !== 'undefined') {
  try {
    for (const key of Object.keys(localStorage)) remember(key, localStorage.getItem(key));
  } catch {
    // A browser that blocks storage has nothing to read. The first write raises the warning.
  }
  addEventListener('storage', ({ key }) => remember(key, key && localStorage.getItem(key)));
}

export const storedNames = (): string[] => [...texts.keys()];
export const readText = (name: string): string | undefined => texts.get(name);

/** True while some change exists only in this tab's memory. */
export const storageFailed = (): boolean => unsaved.size > 0;

/** `null` removes the entry. Earlier failures are tried again, since there may be room now. */
export function writeText(name: string, text: string | null): boolean {
  remember(PREFIX + name, text);
  for (const pending of [name, ...unsaved]) {
    const value = texts.get(pending);
    try {
      if (value === undefined) localStorage.removeItem(PREFIX + pending);
      else localStorage.setItem(PREFIX + pending, value);
      unsaved.delete(pending);
    } catch {
      unsaved.add(pending);
    }
  }
  return !unsaved.has(name);
}
