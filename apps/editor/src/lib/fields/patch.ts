import type { Language, Text } from '@skatfall/engine/basics';

/** A copy with these changes. An entry set to `undefined` is left out, as it would be in a file. */
export const patched = <T extends object>(whole: T | undefined, changes: Partial<T>): T =>
  Object.fromEntries(Object.entries({ ...whole, ...changes }).filter(([, value]) => value !== undefined)) as T;

export const unlessEmpty = <T extends object>(value: T): T | undefined =>
  Object.keys(value).length > 0 ? value : undefined;

/** Where a text is kept in several languages, only the one being edited changes. */
export function withWords(text: Text | undefined, lang: Language, words: string): Text | undefined {
  const kept = words.trim() === '' ? undefined : words;
  return typeof text === 'object' ? unlessEmpty(patched(text, { [lang]: kept })) : kept;
}
