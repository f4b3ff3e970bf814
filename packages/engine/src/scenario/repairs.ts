// What word processors and typists do to YAML, undone. Every repair keeps the lines where they are.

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
export const withStraightQuotes = (text: string): string =>
  unquoted(
    text,
    /((?:^|[:,[{-]) *)(?:[„“”«»]([^„“”«»\n]*)[“”«»]|[‚‘’]([^‚‘’\n]*)[‘’])(?= *(?:[,:}\]#]|$))/gm,
    '$1"$2$3"',
  );
