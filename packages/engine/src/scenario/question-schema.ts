import * as z from 'zod/mini';
import { LANGUAGES } from '../language.ts';
import { VERDICTS } from '../ruling/types.ts';
import { flag, list, object, someOf, string, word } from './fields.ts';
import { outcomeShape } from './outcome-schema.ts';
import type { Question } from './question.ts';

const { optional } = z;

const option = object({
  text: string,
  correct: optional(flag),
  feedback: optional(string),
  asserts: optional(object({ verdict: word(VERDICTS), ...outcomeShape })),
});

export const questionSchema: z.ZodMiniType<Question> = object({
  lang: optional(word(LANGUAGES)),
  text: string,
  options: z._default(list(option), () => []),
  explanation: optional(string),
  marks: optional(someOf(['facts', 'ruling', 'drafted'], string)),
});
