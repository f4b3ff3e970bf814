import type { Words } from '../explain/words.ts';
import { basisOf, RULES, type RuleId } from '../rules/catalogue.ts';
import { citationsOf } from '../rules/clauses.ts';
import type { Reason } from '../rules/hearing.ts';
import type { Edition } from '../scenario/types.ts';
import { conditionOf, conditionText } from './conditions.ts';
import type { Leaf } from './leaves.ts';
import { haveOneVerdict } from './outcome.ts';
import type { Outcome, Step } from './types.ts';

/** One reason, with the leaves that give it. */
interface Given {
  key: string;
  reason: Reason;
  text: string;
  leaves: Leaf[];
}

export interface Telling {
  words: Words;
  edition: Edition;
  /** Whether steps carry their line of play. */
  lines: boolean;
}

const SCORE_ONLY: readonly RuleId[] = ['matadors', 'overbid', 'schneider', 'schwarz'];

/** The reasons of all leaves, each once, in an order that agrees with theirs. */
function gather(leaves: Leaf[], words: Words): Given[] {
  const all: Given[] = [];
  for (const leaf of leaves) {
    let cursor = 0;
    for (const reason of leaf.reasons) {
      const text = reason.text(words);
      const key = `${reason.event} ${reason.rule} ${text}`;
      const index = all.findIndex((given) => given.key === key);
      if (index < 0) all.splice(cursor++, 0, { key, reason, text, leaves: [leaf] });
      else {
        if (all[index]!.leaves.at(-1) !== leaf) all[index]!.leaves.push(leaf);
        cursor = Math.max(cursor, index + 1);
      }
    }
  }
  return all;
}

function stepOf({ event, rule, line }: Omit<Reason, 'text'>, text: string, { edition, lines }: Telling): Step {
  const { clauses, precedents } = RULES[rule];
  const step: Step = { rule, basis: basisOf(rule, edition), text };
  if (event !== undefined) step.event = event;
  if (clauses[0]) step.clause = citationsOf(clauses[0], edition)[0];
  if (precedents[0]) step.precedent = precedents[0];
  const played = lines ? line?.() : undefined;
  return played ? { ...step, line: played } : step;
}

/** Where a simple condition separates the true claim from the false one, the shared steps state it. */
function separations(leaves: Leaf[], telling: Telling): Step[] {
  const { facts } = telling.words;
  const stated = leaves.flatMap(({ assumptions, reasons }) =>
    assumptions.flatMap(({ fact }): [string, Step][] => {
      if (fact.type !== 'claim' || !fact.exactlyWhen) return [];
      const rule: RuleId = reasons.findLast(({ event, line }) => event === fact.event && line)?.rule ?? 'claim-tested';
      const text = facts.exactlyWhen(fact.value, facts.clause(fact));
      return [[text, stepOf({ event: fact.event, rule }, text, telling)]];
    }),
  );
  const distinct = [...new Map(stated).values()];
  return distinct.length === 1 ? distinct : [];
}

/**
 * The steps of a group of leaves. Where they agree on the verdict, a reason that only some give follows its condition.
 * `told` holds the reasons that an enclosing group has given, and gains this group's.
 */
export function stepsOf(leaves: Leaf[], outcome: Outcome, telling: Telling, told = new Set<string>()): Step[] {
  const { words } = telling;
  const oneVerdict = haveOneVerdict(leaves);
  const given = gather(leaves, words);
  const sharesNothing = given.every((each) => each.leaves.length < leaves.length);
  const steps = given.flatMap(({ key, reason, text, leaves: some }) => {
    const shared = some.length === leaves.length;
    const isScoring = RULES[reason.rule].topic === 'scoring';
    const belongs =
      shared ||
      (oneVerdict ? !isScoring || outcome.score !== undefined : sharesNothing && !SCORE_ONLY.includes(reason.rule));
    if (!belongs || told.has(key)) return [];
    // Branches with different verdicts each keep their own reasons.
    if (shared || oneVerdict) told.add(key);
    return [stepOf(reason, shared ? text : `${conditionText(conditionOf(some, leaves), words)}: ${text}`, telling)];
  });
  if (!oneVerdict) return [...steps, ...separations(leaves, telling)];
  if (outcome.score === undefined || told.has('value')) return steps;
  told.add('value');
  const text = words.scoring.value(outcome.game, outcome.count, outcome.score);
  return [...steps, stepOf({ event: leaves[0]!.hearing.event, rule: 'game-value' }, text, telling)];
}
