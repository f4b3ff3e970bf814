import type { Language, Problem } from '@skatfall/engine';
import { Help } from 'commander';

export const EXPECTATION_FAILED = 1;
export const BAD_INPUT = 2;

/** The gravest status of a run is the one that it ends with. */
export function endWith(status: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
}

/** A terminal would obey the control characters in a title or a file's name. */
const harmless = (text: string): string => text.replace(/(?![\n\t])[\p{Control}\p{Bidi_Control}]/gu, '\uFFFD');

/** Text for a reader, on standard output. */
export const say = (text: string): void => void process.stdout.write(`${harmless(text)}\n`);
export const sayJson = (value: unknown): void => void process.stdout.write(`${JSON.stringify(value)}\n`);
export const complain = (text: string): void => void process.stderr.write(`${harmless(text)}\n`);

const LINE: Record<Language, string> = { de: 'Zeile', en: 'line' };

/** Reports bad input on standard error, as `file, line 7 (events[3].cards): message`. The run then ends with 2. */
export function refuse(name: string, { message, path, line }: Problem, lang: Language): void {
  complain(`${name}${line ? `, ${LINE[lang]} ${line}` : ''}${path && ` (${path})`}: ${message}`);
  endWith(BAD_INPUT);
}

const WIDEST = 100;

/** `text` after `label`, with later lines indented. Only a terminal gets line breaks, so that grep finds a sentence. */
export function hanging(label: string, text: string): string {
  const width = process.stdout.isTTY ? Math.min(process.stdout.columns, WIDEST) - label.length : Infinity;
  return label + new Help().boxWrap(text, width).replaceAll('\n', `\n${' '.repeat(label.length)}`);
}
