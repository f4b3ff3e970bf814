import type { Language } from '../language.ts';
import { de } from './de/index.ts';
import { en } from './en/index.ts';

/** The German catalogue is the model. Another language compiles only when it has every message. */
export type Words = typeof de;

/** A sentence that is not yet in any language. */
export type Message = (words: Words) => string;

export const WORDS: Record<Language, Words> = { de, en };
