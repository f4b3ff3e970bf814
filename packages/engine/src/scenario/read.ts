import type { LanguageOption } from '../language.ts';
import { problemOf } from '../notation/faults.ts';
import type { Problem, Result } from '../result.ts';
import { checkScenario } from './check.ts';
import { LIMITS, type Scenario } from './types.ts';
import { offsetOfPath, parseYaml } from './yaml.ts';

// Every runtime has it, but its type comes only with the DOM's or Node's.
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

const lineAt = (text: string, offset: number): number => text.slice(0, offset).split('\n').length;

/** Gives YAML back the spaces, list dashes and quotes that a word processor has replaced. It keeps the lines. */
const straighten = (text: string): string =>
  text
    .replace(/\p{Space_Separator}/gu, ' ')
    .replace(/^( *)[\p{Dash}•](?= )/gmu, '$1-')
    .replace(/^\p{Dash}{3}$/gmu, '---')
    .replace(
      /((?:^|[:,[{-]) *)(?:[„“”«»]([^„“”«»"\n]*)[“”«»]|[‚‘’]([^‚‘’"\n]*)[‘’])(?= *(?:[,:}\]#]|$))/gm,
      '$1"$2$3"',
    );

function readAsWritten(text: string, options: LanguageOption): Result<Scenario> {
  const parsed = parseYaml(text);
  if (!parsed.ok) {
    const problem = problemOf(parsed.fault, options.lang, parsed.path);
    return { ok: false, error: { ...problem, line: lineAt(text, parsed.offset) } };
  }
  return checkScenario(parsed.data, options);
}

/** Adds the line to a problem that was found later, when the scenario read from `text` was ruled. */
export function withLine(problem: Problem, text: string): Problem {
  const straight = straighten(text);
  return { ...problem, line: problem.line ?? lineAt(straight, offsetOfPath(straight, problem.path)) };
}

/** Reads YAML or JSON. */
export function readScenario(text: string, options: LanguageOption = {}): Result<Scenario> {
  if (text.length > LIMITS.bytes || new TextEncoder().encode(text).length > LIMITS.bytes)
    return { ok: false, error: problemOf({ code: 'too-large', limit: LIMITS.bytes }, options.lang) };
  // Typography is undone only where the text cannot be read with it, so that an author's words keep theirs.
  const asWritten = readAsWritten(text, options);
  const straight = asWritten.ok ? text : straighten(text);
  const result = straight === text ? asWritten : readAsWritten(straight, options);
  return result.ok ? result : { ok: false, error: withLine(result.error, text) };
}
