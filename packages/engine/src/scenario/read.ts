import type { LanguageOption } from '../language.ts';
import { problemOf } from '../notation/faults.ts';
import type { Problem, Result } from '../result.ts';
import { checkScenario } from './check.ts';
import { readWithRepairs, withPlainLayout } from './repairs.ts';
import { LIMITS, type Scenario } from './types.ts';
import { offsetOfPath, parseYaml } from './yaml.ts';

// Every runtime has it, but its type comes only with the DOM's or Node's.
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

const lineAt = (text: string, offset: number): number => text.slice(0, offset).split('\n').length;

/** What is left of an umlaut in Windows-1252, and of any letter in UTF-16. */
const GARBLED = /[\uFFFD\0]/;

function readAsWritten(text: string, options: LanguageOption): Result<Scenario> {
  const parsed = parseYaml(text);
  const result = parsed.ok ? checkScenario(parsed.data, options) : parsed;
  if (result.ok) return result;
  const problem = 'error' in result ? result.error : problemOf(result.fault, options.lang, result.path);
  const line = lineAt(text, parsed.ok ? offsetOfPath(parsed.root, problem.path) : parsed.offset);
  const isGarbled = GARBLED.test(text.split('\n')[line - 1]!);
  return { ok: false, error: { ...(isGarbled ? problemOf({ code: 'encoding' }, options.lang) : problem), line } };
}

/** Adds the line to a problem that was found later, when the scenario read from `text` was ruled. */
export function withLine(problem: Problem, text: string): Problem {
  if (problem.line || text.length > LIMITS.bytes) return problem;
  const plain = withPlainLayout(text);
  return { ...problem, line: lineAt(plain, offsetOfPath(parseYaml(plain).root, problem.path)) };
}

/** Reads YAML or JSON. */
export function readScenario(text: string, options: LanguageOption = {}): Result<Scenario> {
  if (text.length > LIMITS.bytes || new TextEncoder().encode(text).length > LIMITS.bytes)
    return { ok: false, error: problemOf({ code: 'too-large', limit: LIMITS.bytes }, options.lang) };
  return readWithRepairs(text, (attempt) => readAsWritten(attempt, options));
}
