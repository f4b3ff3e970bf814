import { CASES } from '@skatfall/cases';
import { searchNeighbours, type Search } from '@skatfall/studies';
import { median, rounded, timed } from './measure.ts';

const TARGET_MS = 1000;

interface Measured {
  id: string;
  first: number;
  whole: number;
  search: Search;
}

function measure({ id, scenario }: (typeof CASES)[number]): Measured {
  const states = searchNeighbours(scenario);
  let search: Search;
  const advance = (until: (state: Search) => boolean): number =>
    timed(() => {
      for (let next = states.next(); !next.done; next = states.next()) if (until((search = next.value))) return;
    }).ms;
  const first = advance(({ neighbours }) => neighbours.length > 0);
  return { id, first, whole: first + advance(() => false), search: search! };
}

export function run(): void {
  console.log(
    `"Anders zu entscheiden wäre, wenn …" on all ${CASES.length} library cases, once each in one process. CPU time, ` +
      'including the ruling on the case itself. Where nothing is found, the first result is the end of the search.\n',
  );
  const all = CASES.map(measure);
  const row = (of: (each: Measured) => number): object => {
    const worst = all.reduce((a, b) => (of(b) > of(a) ? b : a));
    return { median: rounded(median(all.map(of))), most: rounded(of(worst)), in: worst.id };
  };
  console.table({
    'first result (ms)': row(({ first }) => first),
    'whole search (ms)': row(({ whole }) => whole),
    'changes tried': row(({ search }) => search.tried),
    'beyond the work limit': row(({ search }) => search.tooHard),
    'results listed': row(({ search }) => search.neighbours.length),
  });
  const names = (some: Measured[]): string => some.map(({ id }) => id).join(', ') || 'none';
  console.log(`First result later than ${TARGET_MS} ms: ${names(all.filter(({ first }) => first > TARGET_MS))}`);
  console.log(`Nothing found: ${names(all.filter(({ search }) => search.neighbours.length === 0))}`);
}
