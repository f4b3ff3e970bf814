import XmlBuilder from 'fast-xml-builder';
import type { QuestionSet, SetEntry } from './set.ts';
import { html, moodleCategory, oneLine } from './text.ts';

const plain = (text: string): object => ({ text: oneLine(text) });
const rich = (text = ''): object => ({ '@_format': 'html', text: html(text) });

const multipleChoice = ({ title, topics = [], question }: SetEntry): object => ({
  '@_type': 'multichoice',
  name: plain(title),
  questiontext: rich(question.text),
  generalfeedback: rich(question.explanation),
  single: true,
  // The order is the author's, and his texts may refer to it.
  shuffleanswers: false,
  answernumbering: 'ABCD',
  answer: question.options.map(({ text, correct, feedback }) => ({
    '@_fraction': correct ? 100 : 0,
    ...rich(text),
    feedback: rich(feedback),
  })),
  ...(topics.length > 0 && { tags: { tag: topics.map(plain) } }),
});

export function toMoodle({ title, entries }: QuestionSet): string {
  const category = title ? [{ '@_type': 'category', category: plain(moodleCategory(title)) }] : [];
  return new XmlBuilder({ format: true, ignoreAttributes: false }).build({
    '?xml': { '@_version': '1.0', '@_encoding': 'UTF-8' },
    quiz: { question: [...category, ...entries.map(multipleChoice)] },
  });
}
