// What `import … from 'skatfall'` gives. Every name here is promised for all later releases.
export { rule, type RuleOptions } from './rule.ts';
export {
  assume,
  checkScenario,
  compareExpectation,
  ENGINE_VERSION,
  LIMITS,
  parseCards,
  parseGame,
  readIssGames,
  readScenario,
  ruleReference,
  writeScenario,
} from '@skatfall/engine';
export type {
  Branch,
  Card,
  Claim,
  Clause,
  Expectation,
  GameName,
  Holding,
  IssGame,
  Language,
  Mismatch,
  Problem,
  Result,
  RuleInfo,
  Ruling,
  Scenario,
  ScenarioEvent,
  Seat,
  Status,
  Step,
  TimelineEntry,
  Verdict,
} from '@skatfall/engine';
export { readCollection, writeCollection, type Collection } from '@skatfall/studies';
