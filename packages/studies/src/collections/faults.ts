import type { Language } from '@skatfall/engine/basics';
import { COLLECTION_LIMITS } from './collection.ts';

const kB = COLLECTION_LIMITS.bytes / 1024;

const DE = {
  'too-large': () => `Die Sammlung ist größer als ${kB} kB. Bitte teilen Sie sie auf.`,
  'too-many-scenarios': () => `Eine Sammlung fasst höchstens ${COLLECTION_LIMITS.scenarios} Fälle.`,
  syntax: (detail: string) => `Die Datei ist kein lesbares YAML oder JSON: ${detail}`,
  'not-a-collection': () => 'Das ist keine Sammlung. Sie braucht „collection: 1“ und unter „scenarios“ eine Liste.',
  'unsupported-format': (version: string) =>
    `Die Sammlung hat das Format „${version}“. Diese Version von Skatfall liest Format 1.`,
  'unknown-key': (key: string) =>
    `Eine Sammlung kennt „${key}“ nicht, nur „collection“, „title“, „description“ und „scenarios“.`,
  'wrong-type': (key: string) => `Unter „${key}“ muss ein einfacher Text stehen.`,
};

export type CollectionFault = keyof typeof DE;

export const FAULTS: Record<Language, Record<CollectionFault, (detail: string) => string>> = {
  de: DE,
  en: {
    'too-large': () => `The collection is larger than ${kB} kB. Please split it.`,
    'too-many-scenarios': () => `A collection holds at most ${COLLECTION_LIMITS.scenarios} scenarios.`,
    syntax: (detail) => `The file is not readable YAML or JSON: ${detail}`,
    'not-a-collection': () => 'This is not a collection. It needs "collection: 1", and a list under "scenarios".',
    'unsupported-format': (version) =>
      `The collection has format "${version}". This version of Skatfall reads format 1.`,
    'unknown-key': (key) => `A collection has no "${key}", only "collection", "title", "description" and "scenarios".`,
    'wrong-type': (key) => `"${key}" must be plain text.`,
  },
};

export const IN_SCENARIO: Record<Language, (number: number, message: string) => string> = {
  de: (number, message) => `Fall ${number}: ${message}`,
  en: (number, message) => `Scenario ${number}: ${message}`,
};
