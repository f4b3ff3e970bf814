import { LANGUAGES, PLAYERS, type Language } from '@skatfall/engine/basics';

export const DECKS = ['tournament', 'french', 'german'] as const;
export type Deck = (typeof DECKS)[number];

export const THEMES = ['auto', 'light', 'dark'] as const;
export const RULING_MODES = ['shown', 'hidden', 'quiz'] as const;

export const PLACES = [...PLAYERS, 'skat'] as const;
/** `declarer` is whoever becomes the declarer in the end. */
export type Place = (typeof PLACES)[number] | 'declarer';

export interface EmbedOptions {
  /** How many events have happened when the reader arrives. */
  step: number;
  /** Whose cards show. The others lie face down until they are laid open, or the reader asks. */
  show: readonly Place[];
  /** The step from which all cards show. 0 is never. */
  reveal: number;
  /** `quiz` hides the ruling until the scenario's question is answered. Without a question it is `hidden`. */
  ruling: (typeof RULING_MODES)[number];
  deck: Deck;
  lang: Language;
  theme: (typeof THEMES)[number];
}

export const DEFAULT_OPTIONS: Readonly<EmbedOptions> = {
  step: 0,
  show: PLACES,
  reveal: 0,
  ruling: 'shown',
  deck: 'tournament',
  lang: 'de',
  theme: 'auto',
};

export const OPTION_NAMES = Object.keys(DEFAULT_OPTIONS) as (keyof EmbedOptions)[];

/** Reads a query or an element's attributes. A typing slip must not blank an article, so it gives the default. */
export function readOptions(get: (name: string) => string | null | undefined): EmbedOptions {
  const words = (name: string): string[] => (get(name) ?? '').toLowerCase().match(/[a-z]+|-?\d+/g) ?? [];
  const oneOf = <T extends string>(name: string, values: readonly T[]): T =>
    values.find((value) => value === words(name)[0]) ?? values[0]!;
  const stepOf = (name: string): number =>
    words(name)[0] === 'end' ? Infinity : Math.max(0, Number(words(name)[0]) || 0);
  const show = [...PLACES, 'declarer' as const].filter((place) => words('show').includes(place));
  return {
    step: stepOf('step'),
    show: show.length > 0 || words('show').includes('none') ? show : PLACES,
    reveal: stepOf('reveal'),
    ruling: oneOf('ruling', RULING_MODES),
    deck: oneOf('deck', DECKS),
    lang: oneOf('lang', LANGUAGES),
    theme: oneOf('theme', THEMES),
  };
}

/** The options that differ from their defaults, as `readOptions` takes them. */
export function writeOptions(options: Partial<EmbedOptions>): Record<string, string> {
  const spell = (value: unknown): string => (value === Infinity ? 'end' : String(value) || 'none');
  const changed = OPTION_NAMES.filter(
    (name) => spell(options[name] ?? DEFAULT_OPTIONS[name]) !== spell(DEFAULT_OPTIONS[name]),
  );
  return Object.fromEntries(changed.map((name) => [name, spell(options[name])]));
}

/** Empty, or beginning with `?`. */
export function optionsQuery(options: Partial<EmbedOptions>): string {
  const pairs = Object.entries(writeOptions(options)).map((pair) => pair.join('='));
  return pairs.length > 0 ? `?${pairs.join('&')}` : '';
}
