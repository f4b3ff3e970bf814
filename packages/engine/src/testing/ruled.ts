import { rule, type RuleOptions } from '../ruling/rule.ts';
import type { Ruling } from '../ruling/types.ts';
import { readScenario } from '../scenario/read.ts';
import type { Scenario } from '../scenario/types.ts';

/** The ruling on a scenario that a test knows to be possible. */
export function ruled(scenario: Scenario, options?: RuleOptions): Ruling {
  const result = rule(scenario, options);
  if (!result.ok) throw new Error(`${result.error.path}: ${result.error.message}`);
  return result.value;
}

export function ruledText(yaml: string, options?: RuleOptions): Ruling {
  const scenario = readScenario(`format: 1\n${yaml}`);
  if (!scenario.ok) throw new Error(scenario.error.message);
  return ruled(scenario.value, options);
}
