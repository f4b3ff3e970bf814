import type { Words } from '../words.ts';
import { who, Who } from './terms.ts';

const HOW = { looked: 'looked at', exposed: 'exposed', taken: 'picked up' };

export const skat: Words['skat'] = {
  seenEarly: (by) =>
    `${Who(by)} saw the skat before the auction ended, and is barred from bidding. There is no redeal.`,
  takenEarly: (by, identifiable) =>
    `${Who(by)} picked up the skat before the auction ended, and is barred from bidding. There is no redeal: ${identifiable ? 'the two cards can be identified beyond doubt, and are put back' : 'the twelve cards are shuffled, and two are drawn blind as the skat'}.`,
  dealerLooks: () =>
    'The dealer looked at the skat before the auction ended, and on our reading is admonished for it. He does not bid anyway, and since the deal was correct there is no redeal.',
  threeCards: (by) => `${Who(by)} has nine cards and the skat has three. No misdeal has been established.`,
  threeCardsRedrawn: (by) =>
    `This is treated as if ${who(by)} had got at the skat too early: two of the nine cards are drawn blind as the skat, and ${who(by)} gets the three from the table.`,
  threeCardsReturned: (by) =>
    `By the interpretation of 2024, ${who(by)} gets one of the three cards unseen and may bid. Earlier the skat was drawn afresh.`,
  threeCardsPickedUp: () =>
    'The skat has been picked up, but no game announced. The rules that we know do not say what follows.',
  threeCardsInPlay: (by) =>
    `This was raised only after the announcement, and can no longer be repaired. The wrong number counts against the side of ${who(by)}.`,
  covered: (by, deliberate) =>
    deliberate
      ? `${Who(by)} hid the skat on purpose. That is unfair conduct, and earns a warning.`
      : `${Who(by)} covered the skat by accident. That alone is no offence.`,
  exposed: () =>
    "Everyone saw the skat, through nobody's fault, and the auction is over. The deal was correct, so there is no redeal. We treat this like a look at the skat that is noticed late.",
  exposedUncovered: (afterAuction) =>
    `The skat came into view ${afterAuction ? 'after the pick-up or the announcement' : 'before the auction ended'}, through nobody's fault. The rules that we know do not say what follows.`,
  viewedByDefender: (by, how) =>
    `${Who(by)} ${HOW[how]} the skat, which after the auction is the declarer's alone. On our reading that is an offence of the whole defending side.`,
  declarerMayLook: (by) => `${Who(by)} may see the skat before announcing. A Hand game is then no longer possible.`,
  viewedInHandGame: (by) =>
    `After announcing, ${who(by)} looked at the skat that he had left lying. It must stay unseen until the end, so this is an offence.`,
  discardViewed: (by) => `${Who(by)} looked at the discard again after announcing. That is an offence.`,
  discardChanged: (by, announced) =>
    `${Who(by)} changed the discard. ${announced ? 'After the announcement that is an offence' : 'Before the announcement that is allowed, and the last discard counts'}.`,
  held: (by) =>
    `${Who(by)} holds the discard in his other hand. It is clearly apart from the rest, and on our reading counts as discarded.`,
  wrongPile: (by) =>
    `Through no fault of his own, ${who(by)} took other cards for the skat. So his matadors are counted on the hand as dealt and the real skat.`,
  wrongPileEarly: (by) =>
    `${Who(by)} took other cards for the skat. That has been decided only for a mistake noticed after the announcement.`,
  realSkatAfterAll: (by) =>
    `${Who(by)} picked up the cards that had strayed from the skat to the table. That is in order.`,
};
