import * as z from 'zod/mini';
import { LANGUAGES } from '../language.ts';
import { flag, list, object, string, word } from './fields.ts';
import type { Question } from './question.ts';

export const questionSchema: z.ZodMiniType<Question> = object({
  lang: z.optional(word(LANGUAGES)),
  text: string,
  options: list(object({ text: string, correct: z.optional(flag), feedback: z.optional(string) })),
  explanation: z.optional(string),
});
