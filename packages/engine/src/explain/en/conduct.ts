import type { Words } from '../words.ts';
import { who, Who } from './terms.ts';

export const conduct: Words['conduct'] = {
  findingMissing: (by) =>
    `What the remark by ${who(by)} amounts to is for the referee to find. We infer nothing from the words alone.`,
  chat: (by) => `The remark by ${who(by)} gives away no card and does not sway the play. It is no offence.`,
  gesture: (by) =>
    `A mere shrug or shake of the head by ${who(by)} gives away no card. It would be an offence only with a sound or a hint.`,
  hint: (by) =>
    `${Who(by)} gave a hint that can betray cards or sway the play. The whole defending side answers for that offence.`,
  count: (by) => `${Who(by)} counted card points or trumps aloud. Nobody at the table may do that.`,
  byDeclarer: (by) =>
    `${Who(by)}, the declarer, has no partner to whom anything could be betrayed. So on our reading the remark is no offence.`,
  inAuction: (by, isDefender) =>
    `${Who(by)} made the remark during the auction. On our reading it counts ${isDefender ? 'now that' : 'only once'} ${who(by)} belongs to the defending side.`,
  sureWin: (by) =>
    `${Who(by)} said that the declarer could no longer win. That is allowed only if his own hand guarantees it.`,
  sureWinTested: (by, holds) =>
    holds
      ? `${Who(by)} gets the points or tricks needed against any play by the others, and without points from his partner. The remark is harmless, and play goes on.`
      : `${Who(by)} cannot force the win by himself and without points from his partner. So the remark is an offence.`,
  sureWinUnfounded: (by) =>
    `Without an announced game, or without cards of his own, ${who(by)} can guarantee nothing. So the remark is an offence.`,
  lookAtHand: (by, of) => `${Who(by)} looked into the cards of ${who(of)}. On our reading that is an offence.`,
  openHand: (by, of) => `The cards of ${who(of)} lie open, so ${who(by)} may look at them.`,
  dealerWatches: (of) =>
    `The dealer looked into the cards of ${who(of)}. On our reading he may watch one side's cards, as long as he keeps silent.`,
  dealerSeesBothSides: () =>
    'The dealer looked into the cards of both sides. The rules that we know do not say what follows.',
  spectator: () => "On our reading a spectator's act is charged to neither side.",
  afterTheGame: () => 'The game was already over. What is said or seen afterwards does not change the result.',
};
