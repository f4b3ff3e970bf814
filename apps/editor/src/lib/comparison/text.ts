import type { Comparison, Part, Row } from '@skatfall/studies';
import { t as shared } from '../studies/words.ts';
import { t } from './words.ts';

export const SECTIONS = ['outcome', 'facts', 'events', 'steps'] as const;

function lineOf({ label, left, right, differs }: Row): string {
  const words = (parts?: Part[]): string =>
    `${label ? `${label}: ` : ''}${parts?.map(({ text }) => text).join('') ?? '–'}`;
  return differs ? `[A] ${words(left)}\n[B] ${words(right)}` : words(left);
}

/** What the two sides share stands once. The rest is marked A and B. */
export const comparisonText = (comparison: Comparison, [left, right]: [string, string]): string =>
  [
    `[A] ${left}\n[B] ${right}\n${t.effects[comparison.effect ?? 'none']}`,
    ...SECTIONS.map((section) => [t.sections[section].toUpperCase(), ...comparison[section].map(lineOf)].join('\n')),
    `${shared.unofficial}\n`,
  ].join('\n\n');
