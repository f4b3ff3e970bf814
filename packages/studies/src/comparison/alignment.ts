import { diffArrays, diffWordsWithSpace } from 'diff';

/** A stretch of text. It is `marked` where the other side has something else. */
export interface Part {
  text: string;
  marked: boolean;
}

/** A side is absent where only the other has such a fact or step. */
export interface Row {
  label?: string;
  left?: Part[];
  right?: Part[];
  differs: boolean;
}

export interface Item {
  /** Items with the same key stand side by side. */
  key: string;
  text: string;
  /** What is compared, where the text may not show all of it. */
  value?: string;
}

export function rowOf(left: Omit<Item, 'key'> | undefined, right: Omit<Item, 'key'> | undefined, label?: string): Row {
  const differs = (left?.value ?? left?.text) !== (right?.value ?? right?.text);
  const whole = (item: typeof left): Part[] | undefined => item && [{ text: item.text, marked: differs }];
  if (!left || !right || !differs || left.text === right.text)
    return { label, left: whole(left), right: whole(right), differs };
  const changes = diffWordsWithSpace(left.text, right.text);
  const shared = changes
    .filter(({ added, removed }) => !added && !removed)
    .reduce((sum, { value }) => sum + value.length, 0);
  // Where little is shared, marks on single words would only speckle the text.
  if (shared < Math.min(left.text.length, right.text.length) / 2)
    return { label, left: whole(left), right: whole(right), differs };
  const side = (own: 'removed' | 'added', other: 'removed' | 'added'): Part[] =>
    changes.filter((change) => !change[other]).map((change) => ({ text: change.value, marked: change[own] }));
  return { label, left: side('removed', 'added'), right: side('added', 'removed'), differs };
}

/** Keeps the order of both lists, and pairs as many items as it can: equal ones first, then those of one key. */
export function aligned(left: Item[], right: Item[]): Row[] {
  const isEqual = (a: Item, b: Item): boolean => a.key === b.key && (a.value ?? a.text) === (b.value ?? b.text);
  const byKey = (a: Item[], b: Item[]): Row[] => pair(a, b, (x, y) => x.key === y.key, apart);
  const apart = (a: Item[], b: Item[]): Row[] => [
    ...a.map((item) => rowOf(item, undefined)),
    ...b.map((item) => rowOf(undefined, item)),
  ];
  return pair(left, right, isEqual, byKey);
}

function pair(
  left: Item[],
  right: Item[],
  comparator: (a: Item, b: Item) => boolean,
  between: (left: Item[], right: Item[]) => Row[],
): Row[] {
  const [restLeft, restRight] = [[...left], [...right]];
  const rows: Row[] = [];
  let [removed, added] = [0, 0];
  for (const change of diffArrays(left, right, { comparator })) {
    if (change.removed) removed += change.count;
    else if (change.added) added += change.count;
    else {
      rows.push(...between(restLeft.splice(0, removed), restRight.splice(0, added)));
      rows.push(...change.value.map(() => rowOf(restLeft.shift(), restRight.shift())));
      [removed, added] = [0, 0];
    }
  }
  return [...rows, ...between(restLeft, restRight)];
}
