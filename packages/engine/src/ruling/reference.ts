import { WORDS } from '../explain/words.ts';
import type { LanguageOption } from '../language.ts';
import { basisOf, RULES, type RuleId } from '../rules/catalogue.ts';
import { citationsOf } from '../rules/clauses.ts';
import type { Edition } from '../scenario/types.ts';
import type { RuleInfo } from './types.ts';

/** Every rule that a step can cite, with its clause in both numberings. */
export function ruleReference({ lang = 'de' }: LanguageOption = {}): RuleInfo[] {
  return (Object.keys(RULES) as RuleId[]).map((id) => {
    const { topic, clauses, precedents } = RULES[id];
    const [title, summary] = WORDS[lang].rules[id];
    const inEdition = (edition: Edition): RuleInfo['editions'][Edition] => ({
      ...(clauses[0] && { clause: citationsOf(clauses[0], edition).at(-1) }),
      basis: basisOf(id, edition),
    });
    return {
      id,
      topic,
      title,
      summary,
      editions: { 2006: inEdition(2006), 2022: inEdition(2022) },
      precedents: [...precedents],
    };
  });
}
