// Needs only the titles of the library, so that the editor's worker stays small.
import { rule, textIn } from '@skatfall/engine';
import type { Result, Ruling, Scenario } from '@skatfall/engine';
import { CASE_INDEX, linkTo } from './case-index.ts';
import { mostSimilar, rulesOf } from './similarity.ts';
import type { Digest } from './types.ts';

/** As the engine's `rule`, and lists under `similar` the library's cases that turned on the same rules. */
export function ruleWithCases(scenario: Scenario, options?: Parameters<typeof rule>[1]): Result<Ruling> {
  const ruled = rule(scenario, options);
  if (!ruled.ok) return ruled;
  const { lang } = ruled.value;
  const rules = rulesOf(ruled.value);
  const isItself = (digest: Digest): boolean =>
    textIn(digest.title, 'de') === textIn(scenario.title, 'de') && digest.rules.join() === rules.join();
  const others = CASE_INDEX.filter((digest) => !isItself(digest));
  const similar = mostSimilar(rules, others).map((digest) => ({ ...linkTo(digest, lang), rules: digest.rules }));
  return { ok: true, value: { ...ruled.value, similar } };
}
