import type { Language } from '@skatfall/engine/basics';
import { storedRecords } from './storage/records.ts';

export const THEMES = ['auto', 'light', 'dark'] as const;
export const DECKS = ['tournament', 'french', 'german'] as const;

interface Settings {
  lang: Language;
  theme: (typeof THEMES)[number];
  deck: (typeof DECKS)[number];
}

const DEFAULTS: Settings = { lang: 'de', theme: 'auto', deck: 'tournament' };
const stored = storedRecords<string>('setting');

/** Reactive. Assigning to an entry stores it. */
export const settings: Settings = new Proxy(DEFAULTS, {
  get: (defaults, name: keyof Settings) => stored.get(name) ?? defaults[name],
  set(_, name: keyof Settings, value: string) {
    stored.set(name, value);
    return true;
  },
});
