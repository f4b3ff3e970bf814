import type { QuestionSet, SetEntry } from './set.ts';
import { html, moodleCategory, oneLine } from './text.ts';

const escape = (text: string): string => text.replace(/[\\~=#{}:]/g, '\\$&');

/** Every part names its format, so that a text which begins with `%50%` or `[plain]` is not read as a setting. */
const rich = (text: string): string => `[html]${escape(html(text))}`;

function multipleChoice({ title, topics = [], question }: SetEntry): string {
  const tags = topics.map((topic) => `[tag:${oneLine(topic.replace(/[[\]<>`]/g, ' '))}]`);
  const answers = question.options.map(
    ({ text, correct, feedback }) =>
      `  ${correct ? '=' : '~'}${rich(text)}${feedback?.trim() ? `#${rich(feedback)}` : ''}`,
  );
  return [
    ...(tags.length > 0 ? [`// ${tags.join(' ')}`] : []),
    `::${escape(oneLine(title))}::${rich(question.text)} {`,
    ...answers,
    ...(question.explanation?.trim() ? [`  ####${rich(question.explanation)}`] : []),
    '}\n',
  ].join('\n');
}

export const toGift = ({ title, entries }: QuestionSet): string =>
  [...(title ? [`$CATEGORY: ${moodleCategory(title)}\n`] : []), ...entries.map(multipleChoice)].join('\n');
