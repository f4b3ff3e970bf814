import type { QuestionSet } from './set.ts';
import { keySide, questionSide } from './sides.ts';
import { oneLine } from './text.ts';

/** Anki acts on `[sound:…]`, `[latex]` and MathJax's `\(` even in HTML. */
const inert = (field: string): string => field.replace(/[[\\]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const tagOf = (topic: string): string => oneLine(topic.replace(/["<>&]/g, ' ')).replaceAll(' ', '_');

/** No field holds a tab, a line break or a quote, or begins with `#`, so none needs quoting. */
export function toAnki({ title, lang, entries }: QuestionSet): string {
  // The stock note type's name differs by language, so the choice is left to Anki.
  const headers = ['#separator:Tab', '#html:true', '#tags column:3', ...(title ? [`#deck:${oneLine(title)}`] : [])];
  const notes = entries.map((entry) => {
    const tags = ['Skatfall', ...(entry.topics ?? [])].map(tagOf).join(' ');
    return [inert(questionSide(entry)), inert(keySide(entry, lang)), tags].join('\t');
  });
  return `${[...headers, ...notes].join('\n')}\n`;
}
