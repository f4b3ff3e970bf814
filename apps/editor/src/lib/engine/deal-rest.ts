import { rule } from '@skatfall/engine';
import { DECK, othersOf, PLAYERS, seededRandom, shuffled } from '@skatfall/engine/basics';
import type { Ruling, Scenario } from '@skatfall/engine/basics';
import { moved, placeOf, type Place } from '../fields/placing.ts';
import { knownIn, openingSkip, withKnown } from '../setup/beginning.ts';
import { TABLE_ONLY } from './effort.ts';

const offences = ({ timeline }: Ruling): string => timeline.map(({ table }) => table.act?.irregular).join();

function replayed(scenario: Scenario): Ruling | undefined {
  const result = rule(scenario, { nodes: TABLE_ONLY });
  return result.ok ? result.value : undefined;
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
  const size = (place: Place): number => (place === 'skat' ? 2 : place === 'played' ? 3 * tricks : 10 - tricks);
  const declarer = (before.timeline.at(-1)?.table ?? before.opening).declarer;

  let dealt = scenario;
  for (const card of shuffled(DECK, random)) {
    const placed = knownIn(dealt, now).cards ?? {};
    const place = placeOf(placed, card);
    if (place && (place !== 'defenders' || !declarer)) continue;
    const places: Place[] = place ? othersOf(declarer!) : [...PLAYERS, 'skat', 'played'];
    const gaps = places.flatMap((one) => Array<Place>(Math.max(0, size(one) - (placed[one]?.length ?? 0))).fill(one));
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
