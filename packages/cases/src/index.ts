export { GROUP_KIND_NAMES } from './group-titles.ts';
export { caseById, CASES, GROUPS } from './library.ts';
export * from './topics.ts';
export * from './types.ts';
