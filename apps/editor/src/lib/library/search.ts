import { topicName, type Case } from '@skatfall/cases';
import { textIn, type Language } from '@skatfall/engine/basics';
import { matches } from '../search.ts';

/** What a search looks at: a case or a rule. */
export interface Searchable {
  text: string;
  clauses: readonly string[];
}

const CLAUSE = /^\d+(\.\d+)+$/;
const NUMBER = /^\d+(-\d+)?$/;

/** Takes a citation as people write it: "§ 4.3.4", "ISkO 4.3.4.", "SkGE 284/07", "284 – 2007". */
function termsOf(query: string): string[] {
  const tidy = query
    .toLowerCase()
    .replace(/\b(isko|skge)(?= *\d)/g, '')
    .replace(/(?<=\d) *[\p{Dash}/] *(?=\d)/gu, '-')
    .replace(/(?<=\d-)(?!20)(?=\d\d\b)/g, '20');
  return tidy.match(/\d+(?:[.-]\d+)*|[\p{L}\p{M}]+/gu) ?? [];
}

const withoutUmlauts = (text: string): string => text.normalize('NFD').replaceAll('\u0308', 'e');

function hasTerm({ text, clauses }: Searchable, term: string): boolean {
  if (CLAUSE.test(term)) return clauses.some((clause) => `${clause}.`.startsWith(`${term}.`));
  // Question 1 is not question 12, but a decision's year may be half typed.
  if (NUMBER.test(term)) return new RegExp(`(?<![\\d.])${term}${term.includes('-') ? '' : '(?!\\.?\\d)'}`).test(text);
  return matches(`${text} ${withoutUmlauts(text)}`, term);
}

/** Every word, clause and number of the query must be found. A section such as 4.3 finds its clauses. */
export const answers = (subject: Searchable, query: string): boolean =>
  termsOf(query).every((term) => hasTerm(subject, term));

export function caseText({ scenario }: Case, lang: Language): string {
  const texts = [scenario.title, scenario.source, scenario.description].map((text) => textIn(text, lang));
  return [...texts, ...(scenario.topics ?? []).map((topic) => topicName(topic, lang))].join(' ');
}
