import { diffArrays } from 'diff';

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

/** A word or an entry of a list, each with the punctuation and space after it. */
export const WORD = /\S+\s*/g;
export const ENTRY = /[^,;]+[,;]?\s*/g;

const bare = (token: string): string => token.replace(/[\s,;.:]+$/, '');

function markedParts(left: string, right: string, token: RegExp): [Part[], Part[]] {
  const [a, b]: string[][] = [left.match(token) ?? [], right.match(token) ?? []];
  const parts: [Part[], Part[]] = [[], []];
  for (const { added, removed, count } of diffArrays(a!.map(bare), b!.map(bare))) {
    if (!added) parts[0].push({ text: a!.splice(0, count).join(''), marked: removed });
    if (!removed) parts[1].push({ text: b!.splice(0, count).join(''), marked: added });
  }
  return parts;
}

type Side = Omit<Item, 'key'> | undefined;

export function rowOf(left: Side, right: Side, token = WORD): Row {
  const differs = (left?.value ?? left?.text) !== (right?.value ?? right?.text);
  const whole = (item: Side): Part[] | undefined => item && [{ text: item.text, marked: differs }];
  const plain = { left: whole(left), right: whole(right), differs };
  if (!left || !right || !differs || left.text === right.text) return plain;
  const [a, b] = markedParts(left.text, right.text, token);
  const shared = a.reduce((sum, { text, marked }) => sum + (marked ? 0 : text.length), 0);
  // Where little is shared, marks on single words would only speckle the text.
  const isSpeckled = token === WORD && shared < Math.min(left.text.length, right.text.length) / 2;
  return isSpeckled ? plain : { left: a, right: b, differs };
}

/** Keeps the order of both lists. It pairs equal items first, then those of one key, then whatever stands opposite. */
export function aligned(left: Item[], right: Item[]): Row[] {
  const isEqual = (a: Item, b: Item): boolean => a.key === b.key && (a.value ?? a.text) === (b.value ?? b.text);
  const opposite = (a: Item[], b: Item[]): Row[] =>
    Array.from({ length: Math.max(a.length, b.length) }, (_, index) => rowOf(a[index], b[index]));
  return pair(left, right, isEqual, (a, b) => pair(a, b, (x, y) => x.key === y.key, opposite));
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
