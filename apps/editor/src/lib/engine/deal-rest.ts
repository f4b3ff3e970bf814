import { rule } from '@skatfall/engine';
import { DECK, othersOf, PLAYERS, seededRandom, shuffled } from '@skatfall/engine/basics';
import type { Player, Ruling, Scenario, TableView } from '@skatfall/engine/basics';
import { moved, placeOf, type Place } from '../fields/placing.ts';
import { knownIn, openingSkip, withKnown } from '../setup/beginning.ts';
import { TABLE_ONLY } from './effort.ts';

type Exact = Exclude<Place, 'defenders'>;

const offences = ({ timeline }: Ruling): string => timeline.map(({ table }) => table.act?.irregular).join();

function replayed(scenario: Scenario): Ruling | undefined {
  const result = rule(scenario, { nodes: TABLE_ONLY });
  return result.ok ? result.value : undefined;
}

/** How many cards more than its share a misdeal gave this place. */
function surplus({ events }: Scenario, { opening, timeline }: Ruling, place: Player | 'skat'): number {
  const count = (table: TableView): number => (place === 'skat' ? table.skat : table.hands[place]).count;
  const found = events.findIndex(({ type }) => type === 'wrong-count');
  return found < 0 ? 0 : count(timeline[found]!.table) - count(timeline[found - 1]?.table ?? opening);
}

/**
 * Places the unplaced cards one by one, each only where the scenario stays possible and gains no offence.
 * `now` means the hands after the opening skip. Gives nothing if no deal fits.
 */
export function dealRest(scenario: Scenario, now: boolean, seed: number): Scenario | undefined {
  const before = replayed(scenario);
  if (!before) return undefined;
  const random = seededRandom(seed);
  const tricks = (now && openingSkip(scenario)?.to) || 0;
  const size = (place: Exact): number =>
    place === 'played' ? 3 * tricks : (place === 'skat' ? 2 : 10 - tricks) + surplus(scenario, before, place);
  const declarer = (before.timeline.at(-1)?.table ?? before.opening).declarer;

  let dealt = scenario;
  for (const card of shuffled(DECK, random)) {
    const placed = knownIn(dealt, now).cards ?? {};
    const place = placeOf(placed, card);
    if (place && (place !== 'defenders' || !declarer)) continue;
    const places: Exact[] = place ? othersOf(declarer!) : [...PLAYERS, 'skat', 'played'];
    const gaps = places.flatMap((one) => Array<Exact>(Math.max(0, size(one) - (placed[one]?.length ?? 0))).fill(one));
    const next = [...new Set(shuffled(gaps, random))]
      .map((one) => withKnown(dealt, now, { cards: moved(placed, [card], one) }))
      .find((candidate) => {
        const ruling = replayed(candidate);
        return ruling && offences(ruling) === offences(before);
      });
    if (!next) return undefined;
    dealt = next;
  }
  return dealt;
}
