import type { Statement } from '@skatfall/engine/basics';
import type { Mistake, MistakeKind } from './mistake.ts';
import type { Situation } from './situation.ts';

/** The words of one language for options. A statement is worded alike whether it is right or wrong. */
export interface Answers {
  /** Ways to say it, from terse to full. Every statement of one family has as many. */
  wordings(statement: Statement, situation: Situation): string[];
  feedback: Record<MistakeKind, (mistake: Mistake, situation: Situation) => string>;
}

const familyOf = ({ verdict }: Statement): string => (verdict === 'lost' ? 'won' : verdict);

const least = <T>(items: T[], cost: (item: T) => number): T =>
  items.reduce((best, item) => (cost(item) < cost(best) ? item : best));

/**
 * Words the key and the mistakes so that the key and the first two are about equally long. Those of the key's own
 * family follow its pattern word for word.
 */
export function wordOptions(situation: Situation, mistakes: Mistake[], answers: Answers): string[] {
  const { key } = situation;
  const others = mistakes.map(({ statement, from }) => ({
    statement,
    texts: answers.wordings(statement, from ?? situation),
  }));
  const sets = answers
    .wordings(key, situation)
    .map((right, style) => [
      right,
      ...others.map(({ statement, texts }) =>
        familyOf(statement) === familyOf(key)
          ? texts[style]!
          : least(texts, (text) => Math.abs(text.length - right.length)),
      ),
    ]);
  // Lengths within a fifth of each other look alike, and then the terser wording wins.
  return least(sets, (texts) => {
    const lengths = texts.slice(0, 3).map((text) => text.length);
    return Math.max(1.2, Math.max(...lengths) / Math.min(...lengths));
  });
}
