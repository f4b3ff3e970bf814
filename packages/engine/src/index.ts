export * from './basics.ts';
export { matadorsOf } from './scoring/matadors.ts';
export { scoreGame, type Entry } from './scoring/score.ts';
export { BID_VALUES } from './scoring/values.ts';
