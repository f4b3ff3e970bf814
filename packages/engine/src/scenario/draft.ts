// The editor saves a case as it stands: with 130 points, say, or a bid of 19. Such a file must open there again.
import * as z from 'zod/mini';
import type { LanguageOption } from '../language.ts';
import type { Fault, Path } from '../notation/faults.ts';
import type { Result } from '../result.ts';
import { faultOf } from './check.ts';
import { isMap } from './fields.ts';
import { readScenarioWithin } from './read.ts';
import { readWithRepairs } from './repairs.ts';
import { wellFormed } from './schema.ts';
import { tidy } from './tidy.ts';
import { LIMITS, type Scenario } from './types.ts';
import { parseYaml } from './yaml.ts';

type Holder = Record<PropertyKey, unknown> | undefined;

const valueAt = (data: unknown, path: Path): unknown =>
  path.reduce((part: unknown, key) => (part as Holder)?.[key], data);

function put(data: unknown, path: Path, value: number): void {
  (valueAt(data, path.slice(0, -1)) as Holder)![path.at(-1)!] = value;
}

/** For a fault that only a number's value causes: where that number is, and one that would pass. */
function standIn([fault, path]: [Fault, Path]): [Path, number] | undefined {
  if (fault.code === 'out-of-range') return [path, fault.min];
  if (fault.code === 'invalid-bid') return [path, fault.nearest];
  if (fault.code === 'min-above-max') return [[...path, 'min'], 0];
  return fault.code === 'wrong-type' && fault.kind === 'number' ? [path, 1] : undefined;
}

/** In saved notation, with its wrong numbers as they were. Nothing if anything else is malformed. */
function unfinished(data: unknown): Scenario | undefined {
  const parsed = z.safeParse(wellFormed, data);
  if (parsed.success) return parsed.data;
  const wrong: [Path, number][] = [];
  for (const issue of parsed.error.issues) {
    const found = standIn(faultOf(issue));
    const value = found && valueAt(data, found[0]);
    if (!found || typeof value !== 'number' || !Number.isFinite(value)) return undefined;
    wrong.push([found[0], value]);
    put(data, ...found);
  }
  const scenario = unfinished(data);
  if (scenario) for (const [path, value] of wrong.reverse()) put(scenario, path, value);
  return scenario;
}

/** Tidying would hand these cards to rearhand. */
const dealerHoldsCards = ({ table, cards, events }: Scenario): boolean =>
  table === 4 &&
  [cards, ...events.map((event) => (event.type === 'skip' ? event.cards : undefined))].some(
    (places) => places && 'dealer' in places,
  );

/**
 * Reads as `readScenario` does, but lets a scenario pass that is well-formed and cannot be, or whose texts are too long,
 * so that it can be mended.
 */
export function readDraft(text: string, options: LanguageOption = {}): Result<Scenario> {
  const refused = readScenarioWithin(LIMITS.draftBytes, text, options);
  if (refused.ok || refused.error.code === 'too-large') return refused;
  return readWithRepairs(text, (attempt) => {
    const parsed = parseYaml(attempt);
    if (!parsed.ok || !isMap(parsed.data)) return refused;
    delete parsed.data.$schema;
    const draft = unfinished(parsed.data);
    return draft && !dealerHoldsCards(draft) ? { ok: true, value: tidy(draft) } : refused;
  });
}
