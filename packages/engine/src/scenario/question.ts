import type { Language } from '../language.ts';

export interface QuestionOption {
  text: string;
  correct?: boolean;
  feedback?: string;
}

/** A multiple-choice question on the scenario. It never affects the ruling. */
export interface Question {
  lang?: Language;
  text: string;
  options: QuestionOption[];
  explanation?: string;
}
