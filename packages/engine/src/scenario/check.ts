import * as z from 'zod/mini';
import type { LanguageOption } from '../language.ts';
import { excerpt, problemOf, type Fault, type Path } from '../notation/faults.ts';
import { fold } from '../notation/words.ts';
import type { Result } from '../result.ts';
import { isMap, isScalar } from './fields.ts';
import { scenarioSchema } from './schema.ts';
import { LIMITS, type Scenario } from './types.ts';

function faultOf(issue: z.core.$ZodIssue, outer: Path = []): [Fault, Path] {
  const path = [...outer, ...issue.path];
  if (issue.code === 'invalid_union') {
    // Of "a text or a map", the alternative that got further is the one that was meant.
    const faults = issue.errors.map(([first]) => faultOf(first!, path));
    return faults.find(([, inner]) => inner.length > path.length) ?? faults[0]!;
  }
  if (issue.code !== 'custom') throw new Error(`A field let an invalid value through: ${JSON.stringify(issue)}`);
  const fault = issue.params as Fault;
  return [fault.code === 'missing-key' ? { ...fault, word: String(path.at(-1)) } : fault, path];
}

/** What makes it pointless, or slow, to look at the parts. */
function refusalOfWhole(data: unknown): [Fault, Path] | undefined {
  if (!isMap(data)) return [{ code: 'not-a-scenario' }, []];
  const valueOf = (key: string): unknown => Object.entries(data).find(([written]) => fold(written) === key)?.[1];
  const [format, events] = [valueOf('format'), valueOf('events')];
  if (isScalar(format) && Number(format) > 1)
    return [{ code: 'unsupported-format', word: excerpt(String(format)) }, ['format']];
  if (Array.isArray(events) && events.length > LIMITS.events)
    return [{ code: 'too-many-events', limit: LIMITS.events }, ['events']];
  return undefined;
}

/** Checks parsed data, and brings it into saved notation. */
export function checkScenario(data: unknown, { lang }: LanguageOption = {}): Result<Scenario> {
  const fail = ([fault, path]: [Fault, Path]): Result<never> => ({ ok: false, error: problemOf(fault, lang, path) });
  const refusal = refusalOfWhole(data);
  if (refusal) return fail(refusal);
  const parsed = z.safeParse(scenarioSchema, data);
  return parsed.success ? { ok: true, value: parsed.data } : fail(faultOf(parsed.error.issues[0]!));
}
