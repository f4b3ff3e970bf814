// What word processors and typists do to YAML, undone. Every repair keeps the lines where they are.
import type { Problem, Result } from '../result.ts';

/** Applies a replacement everywhere but between straight quotes. */
const unquoted = (text: string, pattern: RegExp, replacement: string): string =>
  text
    .split(/("(?:[^"\\\n]|\\.)*")/)
    .map((part, at) => (at % 2 ? part : part.replace(pattern, replacement)))
    .join('');

/** Line ends, spaces, the dashes of lists, a forum's code fence, and lines of comment in JSON. */
export function withPlainLayout(text: string): string {
  const spaced = text
    .replace(/\r\n?/g, '\n')
    .replace(/[\u00AD\u200B\u200E\u200F\u2060\uFEFF]/g, '')
    .replace(/\p{Space_Separator}/gu, ' ')
    .replace(/^[ \t]+/gm, (indent) => indent.replaceAll('\t', '  '))
    .replace(/^( *)[\p{Dash}•](?=[ \t])/gmu, '$1-')
    .replace(/^(?:```\w* *| *\/\/.*)$/gm, '')
    .replace(/^\p{Dash}{3}$/gmu, '---');
  return unquoted(spaced, /((?:^|[,{]) *(?:- )?\p{L}+):(?=[^\s/])/gmu, '$1: ');
}

/** Typographic quotes around a whole key or value. */
const withStraightQuotes = (text: string): string =>
  unquoted(
    text,
    /((?:^|[:,[{-]) *)(?:[„“”«»]([^„“”«»\n]*)[“”«»]|[‚‘’]([^‚‘’\n]*)[‘’])(?= *(?:[,:}\]#]|$))/gm,
    '$1"$2$3"',
  );

/** A repair is tried only where the text cannot be read without it, so that an author's words keep their typography. */
export function readWithRepairs<T>(text: string, read: (attempt: string) => Result<T>): Result<T> {
  const plain = withPlainLayout(text);
  let error: Problem | undefined;
  for (const attempt of new Set([text, plain, withStraightQuotes(plain)])) {
    const result = read(attempt);
    if (result.ok) return result;
    // A repair that breaks the YAML was the wrong one, and its complaint would mislead.
    const harmed = result.error.code === 'syntax' && (error?.code !== 'syntax' || result.error.line! < error.line!);
    if (!error || !harmed) error = result.error;
  }
  return { ok: false, error: error! };
}
