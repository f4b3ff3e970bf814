import type { Language, Question, QuestionOption } from '@skatfall/engine/basics';
import { optionLetter } from '../letters.ts';
import { isDrafted } from '../marks.ts';
import type { SetEntry } from './set.ts';
import { html } from './text.ts';

const VERDICTS: Record<Language, { right: string; wrong: string }> = {
  de: { right: 'Richtig ist', wrong: 'Falsch ist' },
  en: { right: 'Right:', wrong: 'Wrong:' },
};

const paragraph = (content: string): string => (content ? `<p>${content}</p>` : '');

/** What the learner sees first, as HTML. */
export const questionSide = ({ question }: SetEntry): string =>
  paragraph(html(question.text)) +
  question.options.map(({ text }, index) => paragraph(`<b>${optionLetter(index)})</b> ${html(text)}`)).join('');

/** Drafted feedback quotes the explanation, which here stands right beside it. */
function feedbackOf(option: QuestionOption, question: Question): string {
  const { feedback = '' } = option;
  if (!isDrafted(option, question)) return feedback;
  return feedback
    .split(/(?<=\.) /)
    .filter((sentence) => !question.explanation?.includes(sentence))
    .join(' ');
}

/** The right option, the reasons, and what is amiss with the others, as HTML. */
export function keySide({ title, source, question }: SetEntry, lang: Language): string {
  const words = VERDICTS[question.lang ?? lang];
  const options = question.options.map((option, index) => ({
    ...option,
    letter: optionLetter(index),
    feedback: feedbackOf(option, question),
  }));
  const right = options.filter(({ correct }) => correct);
  const wrong = options.filter(({ correct, feedback }) => !correct && feedback);
  return [
    ...right.flatMap(({ letter, text, feedback }) => [
      `<b>${words.right} ${letter})</b> ${html(text)}`,
      html(feedback),
    ]),
    html(question.explanation ?? ''),
    ...wrong.map(({ letter, feedback }) => `<b>${words.wrong} ${letter})</b> ${html(feedback)}`),
    `<i>${html(source ? `${title} (${source})` : title)}</i>`,
  ]
    .map(paragraph)
    .join('');
}
