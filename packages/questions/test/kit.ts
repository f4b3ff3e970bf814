import { caseById } from '@skatfall/cases';
import { readScenario, rule } from '@skatfall/engine';
import { draftQuestion } from '../src/index.ts';

export function valueOf(result) {
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

/** A library case by its id, or a scenario from YAML. */
export const scenarioOf = (text: string) => caseById(text)?.scenario ?? valueOf(readScenario(`format: 1\n${text}`));
export const ruled = (scenario, lang = 'de') => valueOf(rule(scenario, { lang }));
export const drafted = (scenario, options?) => valueOf(draftQuestion(scenario, options));
