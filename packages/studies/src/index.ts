export { assess, type Assessment } from './collections/assessment.ts';
export * from './collections/collection.ts';
export { readCollection, writeCollection } from './collections/file.ts';
export type { Part, Row } from './comparison/alignment.ts';
export { compareScenarios, type Comparison } from './comparison/compare.ts';
export { mapOfRules, type MapCell, type MapTable, type Support } from './map/map.ts';
export { searchNeighbours } from './neighbours/search.ts';
export type { ChangeKind, Neighbour, RankedNeighbour, Search } from './neighbours/types.ts';
export type { Effect, Summary } from './outcome.ts';
