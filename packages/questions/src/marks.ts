// These fingerprints are stored in scenarios. If one changed, every stored question would count as edited or outdated.
import type { Question, QuestionOption, Ruling, Scenario } from '@skatfall/engine/basics';

const inKeyOrder = (key: string, value: unknown): unknown => {
  if (key === 'note' || value === false || value === '') return undefined;
  const isMap = typeof value === 'object' && value !== null && !Array.isArray(value);
  return isMap ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
};

/** FNV-1a. */
export function hashOf(value: unknown): number {
  let hash = 0x811c9dc5;
  for (const sign of JSON.stringify([value], inKeyOrder)) hash = Math.imul(hash ^ sign.codePointAt(0)!, 0x01000193);
  return hash >>> 0;
}

/** The letter keeps YAML from reading it as a number. */
const fingerprint = (value: unknown): string => `x${hashOf(value).toString(36)}`;

/** Whatever the story tells. Titles and captions are no part of it. */
export const factsMark = ({ edition, table = 3, cards = {}, given = [], start, events }: Scenario): string =>
  fingerprint({ edition, table, cards, given, start, events });

/** Without any wording, so that it is the same in both languages and in later releases. */
export function rulingMark(scenario: Scenario, ruling: Ruling): string {
  const { verdict, game, level, score, barred, warned, orders, options } = ruling;
  const lists = [barred, warned, orders.map(({ type }) => type), options.map(({ type }) => type)];
  return fingerprint([
    factsMark(scenario),
    { verdict, game, level, score },
    lists.map((list) => [...new Set<string>(list)].sort()),
  ]);
}

/** The question's text, its explanation, or an option with its feedback and its mark as right or wrong. */
export type Part = string | QuestionOption;

export const partsOf = ({ text, options, explanation }: Question): Part[] => [
  text,
  ...options,
  ...(explanation ? [explanation] : []),
];

export const draftedMark = (parts: Part[]): string => parts.map(fingerprint).join(' ');

/** Anything else is the author's, also if he changed it in the file. */
export const isDrafted = (part: Part | undefined, { marks }: Question): boolean =>
  marks?.drafted?.split(' ').includes(fingerprint(part)) ?? false;
