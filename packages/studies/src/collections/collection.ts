import type { Scenario } from '@skatfall/engine/basics';

/** Scenarios that a committee keeps together. Its decision on each is that scenario's `expect`. */
export interface Collection {
  /** The version of the file format. */
  collection: 1;
  title: string;
  description?: string;
  scenarios: Scenario[];
}

export const COLLECTION_LIMITS = { bytes: 1024 * 1024, scenarios: 200 } as const;

/** Tells a collection from a scenario without reading either: only a collection has the key `collection`. */
export const isCollection = (text: string): boolean =>
  /^\uFEFF?collection\s?:|(?:^|[{,])[ \t]*"collection" *:/im.test(text);
