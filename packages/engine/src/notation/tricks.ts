import type { MaybeCard } from '../cards/card.ts';
import type { LanguageOption } from '../language.ts';
import type { Result } from '../result.ts';
import { readCards } from './cards.ts';
import { problemOf, type Fault } from './faults.ts';

const NUMBERING = /^(?:(?:stich|trick)\s?\d\d?[.:)]?|\d\d?[.:)](?:\s?(?:stich|trick):?)?)/i;

/** Tricks, one or more a line, numbered or not. Only the last may have fewer than three cards. */
export function parseTricks(text: string, { lang }: LanguageOption = {}): Result<MaybeCard[][]> {
  const tricks: MaybeCard[][] = [];
  const lines = text.trimEnd().split('\n');
  for (const [index, line] of lines.entries()) {
    const fail = (fault: Fault): Result<never> => ({
      ok: false,
      error: { ...problemOf(fault, lang), line: index + 1 },
    });
    const reading = readCards(line.trim().replace(NUMBERING, ''));
    if (!reading.ok) return fail(reading.fault);
    const cards = reading.value;
    if (cards.length % 3 !== 0 && index < lines.length - 1)
      return fail({ code: 'card-count', min: 3, max: 3, found: cards.length });
    for (let at = 0; at < cards.length; at += 3) tricks.push(cards.slice(at, at + 3));
  }
  return { ok: true, value: tricks };
}
