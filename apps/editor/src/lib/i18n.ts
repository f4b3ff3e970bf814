import { settings } from './settings.ts';

/**
 * One feature's words. Reading an entry gives it in the reader's language, and is reactive.
 * The German catalogue sets the type, so an entry missing in English fails the type check.
 */
export const catalogue = <Words extends object>(de: Words, en: NoInfer<Words>): Readonly<Words> =>
  new Proxy(de, { get: (_, key) => Reflect.get(settings.lang === 'de' ? de : en, key) });
