import { CASES, type Case } from '@skatfall/cases';
import { searchNeighbours, type Search } from '@skatfall/studies';
import { median, rounded, timed } from './measure.ts';

const TARGET_MS = 1000;
/** Whole searches on all cases would take many minutes. */
const WHOLE_EVERY = 10;

interface Measured {
  id: string;
  ms: number;
  search: Search;
}

function measure({ id, scenario }: Case, isEnough: (search: Search) => boolean): Measured {
  const { result, ms } = timed(() => {
    let search: Search | undefined;
    for (search of searchNeighbours(scenario)) if (isEnough(search)) break;
    return search!;
  });
  return { id, ms, search: result };
}

function row(all: Measured[], of: (each: Measured) => number): object {
  const worst = all.reduce((a, b) => (of(b) > of(a) ? b : a));
  return { cases: all.length, median: rounded(median(all.map(of))), most: rounded(of(worst)), in: worst.id };
}

export function run(): void {
  console.log(
    '"Anders zu entscheiden wäre, wenn …" on the library, once each in one process. CPU time, including the ruling on\n' +
      'the case itself. Where nothing is found, the first result is the end of the search.\n' +
      `The whole search runs on every ${WHOLE_EVERY}th case.\n`,
  );
  const first = CASES.map((each) => measure(each, ({ neighbours }) => neighbours.length > 0));
  const whole = CASES.filter((_, index) => index % WHOLE_EVERY === 0).map((each) => measure(each, () => false));
  console.table({
    'first result (ms)': row(first, ({ ms }) => ms),
    'whole search (ms)': row(whole, ({ ms }) => ms),
    'changes tried': row(whole, ({ search }) => search.tried),
    'beyond the work limit': row(whole, ({ search }) => search.tooHard),
  });
  const list = (some: Measured[]): string => some.map(({ id, ms }) => `${id} (${rounded(ms)} ms)`).join(', ') || 'none';
  console.log(`First result later than ${TARGET_MS} ms: ${list(first.filter(({ ms }) => ms > TARGET_MS))}`);
  console.log(`Nothing found: ${list(first.filter(({ search }) => search.neighbours.length === 0))}`);
}
