import { textIn, type Language, type LanguageOption } from '@skatfall/engine/basics';
import { DIGESTS } from '../generated/digests.ts';
import type { CaseLink, Digest } from './types.ts';

/** Every case's rules and clauses, as the engine gave them when the package was built. */
export const CASE_INDEX: readonly Digest[] = DIGESTS;

export const linkTo = ({ id, title, source }: Digest, lang: Language): CaseLink => ({
  id,
  title: textIn(title, lang),
  source: textIn(source, lang),
});

/** The cases whose reasons apply a rule, in the library's order. */
export const casesOfRule = (id: string, { lang = 'de' }: LanguageOption = {}): CaseLink[] =>
  CASE_INDEX.filter(({ rules }) => rules.includes(id)).map((digest) => linkTo(digest, lang));
