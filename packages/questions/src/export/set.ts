import type { Language, Question } from '@skatfall/engine/basics';

export interface SetEntry {
  /** It may give the answer away, so a learner sees it only with the key. */
  title: string;
  source?: string;
  topics?: string[];
  question: Question;
}

export interface QuestionSet {
  /** Moodle's category, Anki's deck, and the heading in print. */
  title?: string;
  /** Of the few words that an export adds. */
  lang: Language;
  entries: SetEntry[];
}
