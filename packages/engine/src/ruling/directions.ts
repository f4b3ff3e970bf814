import type { Words } from '../explain/words.ts';
import type { RuleId } from '../rules/catalogue.ts';
import type { Hearing } from '../rules/hearing.ts';
import type { Leaf } from './leaves.ts';
import { OPTION_TYPES, type Ruling } from './types.ts';

export type Directions = Pick<Ruling, 'barred' | 'warned' | 'orders' | 'options'>;

/** The items that every leaf has, each once. */
export function sharedBy<T>(leaves: Leaf[], itemsOf: (leaf: Leaf) => readonly T[]): T[] {
  const [first, ...others] = leaves.map((leaf) => new Map(itemsOf(leaf).map((item) => [JSON.stringify(item), item])));
  return [...first!].filter(([key]) => others.every((other) => other.has(key))).map(([, item]) => item);
}

export function directionsOf(leaves: Leaf[]): Directions {
  const shared = <Key extends keyof Directions>(key: Key): Hearing[Key] =>
    sharedBy<unknown>(leaves, ({ hearing }) => hearing[key]) as Hearing[Key];
  return { barred: shared('barred'), warned: shared('warned'), orders: shared('orders'), options: shared('options') };
}

export const inWords = (
  { barred, warned, orders, options }: Directions,
  { ruling }: Words,
  rules: RuleId[] = [],
): string[] => [
  ...barred.map((seat) => ruling.barred(seat)),
  ...warned.map((seat) => ruling.warned(seat, seat === 'dealer' && !rules.includes('skat-covered'))),
  ...orders.map(({ type, seat }) => ruling.order(type, seat)),
  ...OPTION_TYPES.flatMap((type) => {
    const offered = options.filter((option) => option.type === type);
    return offered.length > 0
      ? [
          ruling.option(
            type,
            offered.flatMap(({ seat }) => seat ?? []),
          ),
        ]
      : [];
  }),
];
