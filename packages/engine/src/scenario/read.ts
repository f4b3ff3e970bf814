import type { LanguageOption } from '../language.ts';
import { problemOf } from '../notation/faults.ts';
import type { Problem, Result } from '../result.ts';
import { checkScenario } from './check.ts';
import { byteLength } from './fields.ts';
import { readWithRepairs, withPlainLayout } from './repairs.ts';
import { LIMITS, type Scenario } from './types.ts';
import { offsetOfPath, parseYaml } from './yaml.ts';

const lineAt = (text: string, offset: number): number => text.slice(0, offset).split('\n').length;

/** What is left of an umlaut in Windows-1252, and of any letter in UTF-16. */
const GARBLED = /[\uFFFD\0]/;

function readAsWritten<T>(text: string, check: (data: unknown) => Result<T>, options: LanguageOption): Result<T> {
  const parsed = parseYaml(text);
  const result = parsed.ok ? check(parsed.data) : parsed;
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

/** Reads YAML or JSON as people save it, and gives an error its line. */
export const readText = <T>(text: string, check: (data: unknown) => Result<T>, options: LanguageOption): Result<T> =>
  readWithRepairs(text, (attempt) => readAsWritten(attempt, check, options));

/** A text of more than `mostBytes` is refused unread, and told the format's limit. */
export function readScenarioWithin(mostBytes: number, text: string, options: LanguageOption): Result<Scenario> {
  if (text.length > mostBytes || byteLength(text) > mostBytes)
    return { ok: false, error: problemOf({ code: 'too-large', limit: LIMITS.bytes }, options.lang) };
  return readText(text, (data) => checkScenario(data, options), options);
}

export const readScenario = (text: string, options: LanguageOption = {}): Result<Scenario> =>
  readScenarioWithin(LIMITS.bytes, text, options);
