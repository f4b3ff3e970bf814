import { gameName, matadorsName } from '@skatfall/engine/basics';
import type { Answers } from '../options/wording.ts';
import { and, NAMES } from './grammar.ts';

export const feedback: Answers['feedback'] = {
  'other-edition': (_, { scenario }) =>
    scenario.edition === 2006
      ? 'That is the ruling only under today’s rules. The question asks for those in force until November 2018.'
      : 'That was the ruling until November 2018. It no longer holds under today’s rules.',
  'other-side': ({ statement }, { key }, reason) =>
    key.verdict === 'won' || key.verdict === 'lost'
      ? `That would give the game to the wrong side. ${reason}`
      : `The declarer has not ${statement.verdict} by this. ${reason}`,
  'claim-believed': (_, __, reason) => `Promising a level does not earn it. ${reason}`,
  'play-on': (_, __, reason) => `Nobody has to play on here. ${reason}`,
  'offence-presumed': (_, __, reason) => `What happened here does not end the game. ${reason}`,
  redeal: (_, { scenario: { events } }) =>
    events.some(({ type }) => type === 'deal-fault' || type === 'wrong-count')
      ? 'Cards are dealt again only after a fault in the deal, and as a rule only if someone objects in time. This is not such a case.'
      : 'The cards were dealt correctly. Such a deal is not repeated: it must end in an entry on the list.',
  'passed-in': (_, { ruling }) =>
    ruling.options.some(({ type }) => type === 'pass-in')
      ? 'The deal is passed in only once the declarer chooses that.'
      : 'A deal is passed in only if all pass, or if the declarer may withdraw and does. Neither is so here.',
  barred: ({ statement }, _, reason) =>
    `${and(statement.barred!.map((seat) => NAMES[seat]))} is not barred from bidding for this. ${reason}`,
  'not-barred': (_, __, reason) => `Not everyone may go on bidding. ${reason}`,

  'not-doubled': ({ statement }) => `${-statement.score!} is only the game’s value. A lost game counts double.`,
  'schneider-awarded': () =>
    'A game that ends early does not count as Schneider by itself, however few card points a side has so far. Here it stays a simple game.',
  'level-too-high': ({ statement }) =>
    statement.level === 'schwarz'
      ? 'A side is Schwarz only once it is settled that it takes no trick at all. That is not so here.'
      : 'A side is Schneider only once it is settled that it stays at 30 card points or fewer. That is not so here.',
  'level-missed': (_, { key }) =>
    `A level is missing: ${key.level === 'schwarz' ? 'Schwarz' : 'Schneider'} counts too.`,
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
