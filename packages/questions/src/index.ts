export { draftQuestion, type DraftOptions } from './draft.ts';
export { entryFor, type CheckedEntry } from './entry.ts';
export * from './export/index.ts';
export { reviewQuestion, type Warning } from './review.ts';
export { reviseQuestion, type Draft } from './revise.ts';
