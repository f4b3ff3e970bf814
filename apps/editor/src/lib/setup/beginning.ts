import type { EventOf, Holding, Scenario } from '@skatfall/engine/basics';
import { patched, unlessEmpty } from '../fields/patch.ts';
import type { Placed } from '../fields/placing.ts';

export const BEGINNINGS = ['deal', 'auction', 'announced', 'mid-game'] as const;
export type Beginning = (typeof BEGINNINGS)[number];

export const emptyScenario = (): Scenario => ({ format: 1, edition: 2022, events: [] });

/** A scenario starts in mid-game by skipping tricks as its first event. */
export function openingSkip({ start, events: [first] }: Scenario): EventOf<'skip'> | undefined {
  return start?.game && first?.type === 'skip' ? first : undefined;
}

export function beginningOf(scenario: Scenario): Beginning {
  if (!scenario.start) return 'deal';
  return openingSkip(scenario) ? 'mid-game' : scenario.start.game ? 'announced' : 'auction';
}

export function withBeginning(scenario: Scenario, beginning: Beginning): Scenario {
  const { start = { declarer: 'forehand' } } = scenario;
  const events = scenario.events.slice(openingSkip(scenario) ? 1 : 0);
  const game = beginning === 'auction' ? undefined : (start.game ?? 'grand');
  const skips = beginning === 'mid-game' && events[0]?.type !== 'skip';
  return patched(scenario, {
    start: beginning === 'deal' ? undefined : patched(start, { game }),
    events: skips ? [openingSkip(scenario) ?? { type: 'skip', to: 5 }, ...events] : events,
  });
}

export const withOpeningSkip = (scenario: Scenario, skip: EventOf<'skip'>): Scenario => ({
  ...scenario,
  events: scenario.events.with(0, skip),
});

export interface Known {
  cards?: Placed;
  given?: Holding[];
}

/** What is known of the hands: after the opening skip if `now`, or else at the very start. */
export const knownIn = (scenario: Scenario, now: boolean): Known => (now && openingSkip(scenario)) || scenario;

export function withKnown(scenario: Scenario, now: boolean, known: Known): Scenario {
  const changes = known.cards ? { ...known, cards: unlessEmpty(known.cards) } : known;
  const skip = now && openingSkip(scenario);
  return skip ? withOpeningSkip(scenario, patched(skip, changes)) : patched(scenario, changes);
}
