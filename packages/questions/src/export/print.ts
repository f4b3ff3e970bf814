import type { Language } from '@skatfall/engine/basics';
import { optionLetter } from '../letters.ts';
import type { QuestionSet, SetEntry } from './set.ts';
import { keySide, questionSide } from './sides.ts';
import { html, oneLine } from './text.ts';

const WORDS: Record<Language, Record<'title' | 'name' | 'task' | 'question' | 'key' | 'notice', string>> = {
  de: {
    title: 'Regelfragen',
    name: 'Name',
    task: 'Genau eine Antwort ist jeweils richtig.',
    question: 'Frage',
    key: 'Lösungen',
    notice: 'Erstellt mit Skatfall, das weder mit dem Skatgericht noch mit einem Verband verbunden ist.',
  },
  en: {
    title: 'Questions on the rules',
    name: 'Name',
    task: 'Exactly one answer to each question is right.',
    question: 'Question',
    key: 'Key',
    notice: 'Made with Skatfall, which is not affiliated with the Skatgericht or any federation.',
  },
};

const STYLE = `
@page { margin: 18mm 20mm; }
body { max-width: 44rem; margin: 0 auto; font: 10.5pt/1.4 system-ui, sans-serif; overflow-wrap: break-word; }
h1 { font-size: 16pt; }
h2 { margin: 1.4em 0 0; font-size: 11pt; }
p { margin: 0.45em 0; }
article { break-inside: avoid; }
.sheet article p + p { padding-left: 2.9em; text-indent: -2.9em; }
.sheet article p + p::before { content: ''; display: inline-block; width: 0.75em; height: 0.75em; margin-right: 0.6em; border: 1px solid; }
.key { break-before: page; }
.letters span { display: inline-block; min-width: 4.2em; }
footer { margin-top: 2em; font-size: 8.5pt; }
@media screen { body { padding: 1rem; } .key { margin-top: 3rem; border-top: 1px dashed; } }
`;

const keyLetter = ({ question }: SetEntry): string =>
  optionLetter(question.options.findIndex(({ correct }) => correct));

/** One HTML page. The key begins on a sheet of its own. */
export function toPrint({ title, lang, entries }: QuestionSet): string {
  const words = WORDS[lang];
  const heading = html(oneLine(title || words.title));
  const articles = (side: (entry: SetEntry) => string): string =>
    entries
      .map((entry, index) => {
        const head = `<h2>${words.question} ${index + 1}</h2>`;
        return `<article lang="${entry.question.lang ?? lang}">${head}${side(entry)}</article>`;
      })
      .join('\n');
  return `<!doctype html>
<html lang="${lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>${heading}</title>
<style>${STYLE}</style>
<section class="sheet">
<h1>${heading}</h1>
<p>${words.name}: ______________________________</p>
<p>${words.task}</p>
${articles(questionSide)}
</section>
<section class="key">
<h1>${heading}: ${words.key}</h1>
<p class="letters">${entries.map((entry, index) => `<span>${index + 1}: <b>${keyLetter(entry)}</b></span>`).join(' ')}</p>
${articles((entry) => keySide(entry, lang))}
<footer>${words.notice}</footer>
</section>
</html>
`;
}
