import type { Act, Passage, Teller } from './teller.ts';

const MOST_PREDICATES = 3;

/** A predicate with a clause, a list or a quotation would swallow the "and" after it. */
const takesMore = (acts: Act[], next: Act): boolean =>
  acts[0]!.by === next.by &&
  !next.when &&
  acts.length < MOST_PREDICATES &&
  !/[,:;]| (und|and) /.test(acts.at(-1)!.does);

/** Joins one person's acts into a sentence, and does not name him twice running. `inTime`: they follow one another. */
export function compose(passages: Passage[], teller: Teller, inTime: boolean): string {
  const groups: (Act[] | string)[] = [];
  for (const passage of passages) {
    const last = groups.at(-1);
    if (typeof passage === 'string') groups.push(passage);
    else if (Array.isArray(last) && takesMore(last, passage)) last.push(passage);
    else groups.push([passage]);
  }
  let further = 0;
  const sentences = groups.map((group, index) => {
    if (typeof group === 'string') return group;
    const [{ by, when }, previous] = [group[0]!, groups[index - 1]];
    const again = Array.isArray(previous) && previous[0]!.by === by;
    const link = (): string | undefined =>
      again ? teller.then[further++ % teller.then.length] : typeof previous === 'string' ? teller.now : undefined;
    const predicates = group.map(({ does }) => does);
    return teller.sentence(by, predicates, when ?? (inTime ? link() : undefined), again);
  });
  return sentences.join(' ');
}
