import { gameName, levelName, matadorsName } from '@skatfall/engine/basics';
import { whyBarred, whyNotLost, whyThisLevel, whyThisSide, whyThisVerdict } from '../options/reasons.ts';
import { isDecided } from '../truth.ts';
import type { Answers } from '../options/wording.ts';
import { and, NAMES } from './grammar.ts';

export const feedback: Answers['feedback'] = {
  'other-edition': ({ from }, situation) => {
    const reading = from!.ruling.basis === 'derived' ? ', on our reading,' : '';
    const then =
      situation.scenario.edition === 2006
        ? `That is${reading} today’s ruling, but not the one until November 2018.`
        : `That was${reading} the ruling until November 2018, and no longer holds.`;
    return `${then} ${(isDecided(situation.key) ? whyThisSide : whyThisVerdict)(situation)}`;
  },
  'other-side': (_, situation) => `That would give the game to the wrong side. ${whyThisSide(situation)}`,
  'claim-believed': (_, situation) => `Promising a level does not earn it. ${whyThisSide(situation)}`,
  'play-on': (_, situation) =>
    `${isDecided(situation.key) ? 'The game is already over.' : 'These cards are not played.'} ${whyThisVerdict(situation)}`,
  ended: ({ statement }, situation) => {
    if (situation.key.verdict !== 'continue')
      return `The game is scored for neither side. ${whyThisVerdict(situation)}`;
    const loser = statement.verdict === 'won' ? 'defenders' : 'declarer';
    const blameless = `${loser === 'defenders' ? 'The defenders have' : 'The declarer has'} done nothing that could cost the game.`;
    return `The game is not over. ${whyNotLost(loser, situation) ?? blameless}`;
  },
  redeal: (_, { scenario: { events } }) =>
    events.some(({ type }) => type === 'deal-fault' || type === 'wrong-count')
      ? 'Cards are dealt again only after a fault in the deal, and as a rule only if someone objects in time. This is not such a case.'
      : 'The cards were dealt correctly. Such a deal is not repeated: it must end in an entry on the list.',
  'passed-in': (_, { ruling }) =>
    ruling.options.some(({ type }) => type === 'pass-in')
      ? 'The deal is passed in only once the declarer chooses that.'
      : 'A deal is passed in only if all pass, or if the declarer may withdraw and does. Neither is so here.',
  barred: ({ statement }, situation) =>
    `${and(statement.barred!.map((seat) => NAMES[seat]))} is not barred from bidding for this. ${whyThisVerdict(situation)}`,
  'not-barred': (_, situation) => `Not everyone may go on bidding. ${whyBarred(situation)}`,

  'not-doubled': ({ statement }) => `${-statement.score!} is only the game’s value. A lost game counts double.`,
  'schneider-awarded': () =>
    'An undecided game that ends by an offence or a concession counts as simple. Schneider is no penalty, however few card points a side has so far.',
  'level-too-high': ({ statement }, situation) =>
    `${levelName(statement.level!, 'en')} does not count here. ${whyThisLevel(situation)}`,
  'level-missed': (_, situation) =>
    `This leaves out ${levelName(situation.key.level!, 'en')}. ${whyThisLevel(situation)}`,
  'skat-forgotten': (_, { reckoning }) =>
    `That is the count if the skat is forgotten: ${matadorsName(reckoning!.withoutSkat!, 'en')}. For the matadors, the skat is always part of the declarer’s hand.`,
  'hand-forgotten': (_, { reckoning }) =>
    `That is the count after a pick-up. But the game scored is ${gameName(reckoning!.game, 'en')}.`,
  'ouvert-forgotten': (_, { reckoning }) =>
    `That is the count with a closed hand. But the game scored is ${gameName(reckoning!.game, 'en')}.`,
  'game-forgotten': () => 'This count is one short: one for the game is always added to the matadors.',
  'bid-ignored': (_, { table }) =>
    `That value does not cover the bid of ${table.bid}. An overbid game takes its base value as often as is needed to reach the bid.`,
  'bid-scored': (_, { table }) =>
    `What is doubled is not the bid of ${table.bid}, but the lowest multiple of the base value that reaches it.`,
  'null-written': (_, { table }) =>
    `${gameName(table.game!, 'en')} does not cover the bid of ${table.bid}, so it cannot be written down even as lost. A suit or Grand game takes its place.`,
};
