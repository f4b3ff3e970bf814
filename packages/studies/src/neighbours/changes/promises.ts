import type { Claim } from '@skatfall/engine/basics';
import { actorOf, declarerOf, tableBefore, withFields, type Subject } from '../subject.ts';
import type { Change, Series } from '../types.ts';

/** Each promise dropped, the whole statement dropped, a statement where there was none, and more tricks granted. */
export function promises(subject: Subject): Series[] {
  const { scenario, words } = subject;
  return scenario.events.flatMap((event, index): Series[] => {
    const by = actorOf(event);
    if (!by || (event.type !== 'show-cards' && event.type !== 'throw-cards' && event.type !== 'expose-skat')) return [];
    const saying = (claim: Claim | undefined, condition: string): Change => ({
      condition,
      scenario: withFields(scenario, index, { claim }),
    });
    const { claim } = event;
    const mayClaim = event.type === 'show-cards' || by === declarerOf(subject);
    if (!claim) return mayClaim ? [[saying({ win: true }, words.claimsWin(by))]] : [];

    const without = (key: keyof Claim): Claim => ({ win: true, ...claim, [key]: undefined });
    const { level, gives } = claim;
    const tricksLeft = 10 - tableBefore(subject, index).tricksPlayed;
    const more = gives === undefined ? [] : Array.from({ length: tricksLeft - gives - 1 }, (_, n) => gives + n + 1);
    return [
      level ? [saying(without('level'), words.dropsLevel(by, level))] : [],
      gives === undefined ? [] : [saying(without('gives'), words.dropsTricks(by, gives))],
      more.map((tricks) => saying({ ...claim, gives: tricks }, words.grants(by, tricks))),
      claim.if ? [saying(without('if'), words.dropsCondition(by))] : [],
      [saying(undefined, words.saysNothing(event))],
    ];
  });
}
