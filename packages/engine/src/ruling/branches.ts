import { layoutOf } from '../deals/space.ts';
import { now } from '../game/state.ts';
import type { Language } from '../language.ts';
import { conditionOf, conditionText } from './conditions.ts';
import { directionsOf } from './directions.ts';
import type { Leaf } from './leaves.ts';
import { dealOf } from './line.ts';
import { outcomeOf } from './outcome.ts';
import { stepsOf, type Telling } from './steps.ts';
import { RULING_FIELDS, type Branch, type RulingField } from './types.ts';

const MOST_BRANCHES = 32;

/** From the finest way to tell outcomes apart to the coarsest. */
const GROUPINGS: readonly (readonly RulingField[])[] = [RULING_FIELDS, ['verdict', 'game', 'level'], ['verdict']];

function groupsOf(leaves: Leaf[], fields: readonly RulingField[]): Leaf[][] {
  const groups = new Map<string, Leaf[]>();
  for (const leaf of leaves) {
    const key = fields.map((field) => leaf.conclusion[field]).join();
    groups.set(key, [...(groups.get(key) ?? []), leaf]);
  }
  return [...groups.values()];
}

function examplesOf(leaves: Leaf[]): Pick<Branch, 'example' | 'exampleNow'> {
  let [{ hearing }] = leaves as [Leaf];
  let { example } = hearing.deals;
  for (const leaf of leaves) {
    const witnessed = leaf.hearing.deals.where(leaf.hearing.witness);
    if (!witnessed) continue;
    [hearing, example] = [leaf.hearing, witnessed.example];
    break;
  }
  const { game } = hearing;
  return { example: dealOf(layoutOf(example, 0), game), exampleNow: dealOf(layoutOf(example, now(game)), game) };
}

/** `told`: the reasons that the ruling itself gives. */
export function branchesOf(leaves: Leaf[], lang: Language, telling: Telling, told: Set<string>): Branch[] {
  const groups = GROUPINGS.map((fields) => groupsOf(leaves, fields)).find(({ length }) => length <= MOST_BRANCHES)!;
  if (groups.length === 1) return [];
  return groups.map((group) => {
    const outcome = outcomeOf(group, lang);
    const anyOf = conditionOf(group, leaves);
    const { orders, options } = directionsOf(group);
    return {
      ...outcome,
      condition: { anyOf, text: conditionText(anyOf, telling.words) },
      ...examplesOf(group),
      orders,
      options,
      steps: stepsOf(group, outcome, telling, new Set(told)),
    };
  });
}
