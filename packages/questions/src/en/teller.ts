import { isSeat, matadorsName, textIn } from '@skatfall/engine/basics';
import type { Teller } from '../story/teller.ts';
import { capital, stop } from '../words.ts';
import { game, hand, holdingParts } from './cards.ts';
import { BEFORE_PLAY } from './events-before-play.ts';
import { IN_PLAY, trickCards } from './events-in-play.ts';
import { and, NAMES, ordinal } from './grammar.ts';

export const ENGLISH_TELLER: Teller = {
  fourAtTable: 'There are four at the table.',
  dealerIsRearhand: 'At this table of three, Rearhand is also the dealer.',
  dealt: 'The cards have been dealt correctly.',
  start({ declarer, bid, game: name, matadors }, pickedUp) {
    const at = bid ? ` at ${bid}` : '';
    const counts = matadors ? ` ${matadorsName(matadors, 'en')}` : '';
    if (!name)
      return [
        `${NAMES[declarer]} becomes declarer${at}.`,
        ...(matadors ? [`Counting the skat, his game is${counts}.`] : []),
      ];
    const predicates = [
      `is ${NAMES[declarer]}`,
      ...(bid ? [`has bid ${bid}`] : []),
      `plays ${game(name)}${counts}${pickedUp ? ' after picking up the skat' : ''}`,
    ];
    return [{ by: 'declarer', does: and(predicates), state: true }];
  },
  holds(place, cards, table, { whole, still }) {
    const what = `${whole ? '' : ', among other cards,'} ${hand(cards, table)}`;
    const now = still ? 'still ' : '';
    return place === 'defenders'
      ? `The defenders ${now}hold${what}.`
      : { by: place, does: `${now}holds${what}`, state: true };
  },
  liesIn(place, cards, table) {
    if (place === 'played') return `${capital(hand(cards, table))} ${cards.length === 1 ? 'has' : 'have'} been played.`;
    return `The ${place} ${cards.length === 1 ? 'includes' : 'is'} ${hand(cards, table)}.`;
  },
  holdings(holdings, role, still) {
    const parts = holdings.map((holding) => holdingParts(holding, role));
    const [{ seat }, [subject, verb]] = [holdings[0]!, parts[0]!];
    const does = `${still ? 'now ' : ''}${verb} ${and(parts.map(([, , object]) => object))}`;
    return isSeat(seat) ? { by: role(seat), does, state: true } : `${capital(subject)} ${does}.`;
  },
  events: { ...BEFORE_PLAY, ...IN_PLAY },
  tricks(tricks) {
    const told = tricks.map(
      ({ event, after }, index) =>
        `the ${ordinal(after.tricksPlayed)} ${index === 0 ? 'trick is, in order,' : 'is'} ${trickCards(event)}`,
    );
    return `${capital(told.join('; '))}.`;
  },
  standing: ({ points }) => ({
    by: 'declarer',
    when: 'After these tricks',
    does: `has ${points.declarer} card points ${points.skatCounted ? 'including the skat' : 'in his tricks'}`,
    state: true,
  }),
  moments: {
    'before-bidding': 'Before the bidding begins,',
    bidding: 'During the bidding',
    'before-announcement': 'Before a game is announced,',
    'before-lead': 'Before the first lead',
    'after-game': 'After the last trick',
  },
  says(words, by, paraphrased) {
    const quoted = `“${textIn(words, 'en').trim()}”`;
    return by
      ? { by, when: paraphrased ? 'In his own words,' : 'As he does so,', does: `says: ${quoted}` }
      : stop(`Someone says: ${quoted}`);
  },
  alleged: 'Allegedly',
  disputed: 'The players dispute whether that is true.',
  repaired: 'The cards are taken back to the point of the objection.',
  then: ['Then', 'After that', 'Next'],
  now: 'Now',
  likewise: (by) => `So does ${NAMES[by]}.`,
  sentence: (by, predicates, opening, again) =>
    stop(capital([opening, again ? 'he' : NAMES[by], and(predicates)].filter(Boolean).join(' '))),
  ask: (edition) =>
    edition === 2006
      ? 'What was the ruling under the rules in force until November 2018?'
      : `What is the ruling under the rules of ${edition}?`,
};
