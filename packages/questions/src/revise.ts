import type { Question, QuestionOption, Ruling, Scenario } from '@skatfall/engine/basics';
import { draftedMark, factsMark, isDrafted, partsOf, rulingMark, type Part } from './marks.ts';
import { areAlike } from './truth.ts';

export interface Draft {
  question: Question;
  /** Further wrong options, the best first. */
  spares: QuestionOption[];
  ruling: Ruling;
}

const withDrafted = (question: Question, isOurs: (part: Part) => boolean): Question => ({
  ...question,
  marks: { ...question.marks, drafted: draftedMark(partsOf(question).filter(isOurs)) },
});

/** The draft's wrong options that the given ones do not already say. */
export const unusedOptions = ({ question, spares }: Draft, used: QuestionOption[]): QuestionOption[] =>
  [...question.options, ...spares].filter(
    (fresh) =>
      !fresh.correct &&
      !used.some(({ text, asserts }) => text === fresh.text || (asserts && areAlike(asserts, fresh.asserts!))),
  );

function revisedOptions(stored: Question, draft: Draft): QuestionOption[] {
  const own = stored.options.filter((option) => !isDrafted(option, stored));
  const key = draft.question.options.find(({ correct }) => correct)!;
  const wrong = unusedOptions(draft, own);
  return stored.options.flatMap((option) =>
    own.includes(option) ? option : option.correct ? key : (wrong.shift() ?? []),
  );
}

/** Takes from the draft whatever the author has not touched. What he wrote stays, and so do the warnings about it. */
export function reviseQuestion(stored: Question, draft: Draft): Question {
  const fresh = draft.question;
  const isOwn = (part: Part): boolean => partsOf(stored).includes(part) && !isDrafted(part, stored);
  const ownText = isOwn(stored.text);
  const ownReasons = partsOf(stored).slice(1).some(isOwn);
  const revised: Question = {
    ...stored,
    lang: fresh.lang,
    text: ownText ? stored.text : fresh.text,
    options: revisedOptions(stored, draft),
    ...(isDrafted(stored.explanation, stored) && { explanation: fresh.explanation }),
    marks: {
      ...stored.marks,
      ...(!ownText && { facts: fresh.marks?.facts }),
      ...(!ownReasons && { ruling: fresh.marks?.ruling }),
    },
  };
  return withDrafted(revised, (part) => !isOwn(part));
}

/** Puts one of a draft's options at this place, or at the end. */
export function withOption(question: Question, index: number, option: QuestionOption): Question {
  const changed = { ...question, options: question.options.toSpliced(index, 1, option) };
  return withDrafted(changed, (part) => part === option || isDrafted(part, question));
}

/** The author has read his texts against the scenario as it is now. */
export const confirmQuestion = (question: Question, scenario: Scenario, ruling: Ruling): Question => ({
  ...question,
  marks: { ...question.marks, facts: factsMark(scenario), ruling: rulingMark(scenario, ruling) },
});
