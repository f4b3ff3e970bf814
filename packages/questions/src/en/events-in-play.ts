import { cardName, isKnown, type EventOf, type RemarkKind, type Side } from '@skatfall/engine/basics';
import { isLead, playsAgain, trickUnderWay } from '../story/beats.ts';
import type { EventTellers, Passage, Scene } from '../story/teller.ts';
import { capital } from '../words.ts';
import { card, game, hand } from './cards.ts';
import { claimed } from './claims.ts';
import { and, counted, ordinal } from './grammar.ts';

const REMARKS: Record<RemarkKind, string> = {
  chat: 'makes a remark that has nothing to do with the cards',
  gesture: 'shrugs without a word',
  hint: 'makes a remark that points to cards or a line of play',
  count: 'counts aloud',
  'sure-win': 'says that the declarer can no longer win',
};

export const trickCards = ({ cards }: EventOf<'trick'>): string => and(cards.map((each) => cardName(each, 'en')));

function play(event: EventOf<'play'>, { by, before, after }: Scene): Passage[] {
  const cards = event.cards ?? [event.card ?? '??'];
  const what = cards.length > 1 ? `${hand(cards, before)} at once` : cards[0] ? card(cards[0]) : 'no card';
  if (event.pulled) return [{ by, does: `visibly draws ${what} forward, but does not play it yet` }];
  if (after.loose.count > before.loose.count) return [{ by, does: `leads ${what}` }];
  if (!isLead(before, after)) return [{ by, does: `plays ${what}${playsAgain({ before, after }) ? ' as well' : ''}` }];
  if (!before.game) return [{ by, does: `leads ${what}, before any game is announced` }];
  return [{ by, does: `leads ${what} to the ${ordinal(after.tricksPlayed + 1)} trick` }];
}

function skip(
  { to, points = {}, tricks = {}, undecided, lead }: EventOf<'skip'>,
  { role, after, pickedUp }: Scene,
): Passage[] {
  const when = to === 10 ? 'At the end' : `After ${to === 0 ? 'the announcement' : counted(to, 'trick')}`;
  const share = (side: Side, who: string): string[] => {
    const skat = side === 'defenders' ? '' : to === 10 || pickedUp ? ' including the skat' : ' without the skat';
    const [taken, scored] = [tricks[side], points[side]];
    const parts = [
      ...(taken === undefined ? [] : [counted(taken, 'trick')]),
      ...(scored === undefined ? [] : [`${scored} card points${skat}`]),
    ];
    return parts.length > 0 ? [`${who} ${and(parts)}`] : [];
  };
  const clauses = [
    ...share('declarer', 'the declarer has'),
    ...share('defenders', 'the defenders have'),
    ...(undecided ? ['the game is not yet decided'] : []),
  ];
  const bare =
    to === 10 ? 'The game is played to the end' : `${capital(counted(to, 'trick'))} ${to === 1 ? 'is' : 'are'} played`;
  return [
    `${clauses.length > 0 ? `${when} ${clauses.join(', and ')}` : bare}.`,
    ...(lead && after.tricksPlayed < 10 ? [{ by: role(lead), does: 'is on lead', state: true }] : []),
  ];
}

export const IN_PLAY = {
  play,
  skip,
  trick: (event, { after }) => [`The ${ordinal(after.tricksPlayed)} trick is, in order, ${trickCards(event)}.`],
  'take-back': (event, { by }) => [{ by, does: `takes ${isKnown(event.card) ? card(event.card) : 'his card'} back` }],
  revoke: (_, { by, before }) => [
    { by, when: `In the ${ordinal(before.tricksPlayed + 1)} trick`, does: 'does not follow suit, although he could' },
  ],
  'drop-card': (event, { by }) => [{ by, does: `drops ${card(event.card)} on the floor, face ${event.face}` }],
  'retrieve-card': (_, { by }) => [{ by, does: 'picks the fallen card up again' }],
  'leave-tricks': (_, { by, before }) => [
    { by, does: `leaves his tricks lying face up from ${before.tricksPlayed > 0 ? 'now on' : 'the start'}` },
  ],
  'gather-tricks': (_, { by, before }) => {
    if (before.tricksLying) return [{ by, does: 'gathers the tricks that lie there' }];
    return [{ by, does: `gathers ${trickUnderWay(before) ? 'the cards played so far as a trick' : 'this trick'}` }];
  },
  'look-at-tricks': ({ last }, { by }) => [
    { by, does: last ? 'asks to see the latest trick again' : 'looks through the tricks already taken' },
  ],
  remark: ({ kind }, { by }) => [{ by, does: kind ? REMARKS[kind] : 'makes a remark' }],
  'show-cards': ({ claim, cards, says }, scene) => [
    { by: scene.by, does: `faces his cards${claim || says ? '' : ', without a word'}` },
    ...(claim ? [claimed(claim, scene)] : []),
    ...(cards?.length ? [`The others see ${hand(cards, scene.before)}.`] : []),
  ],
  'throw-cards': ({ face = 'up', claim, says }, scene) => [
    { by: scene.by, does: `throws his cards in face ${face}${claim || says ? '' : ', without a word'}` },
    ...(claim ? [claimed(claim, scene)] : []),
  ],
  concede: (_, { by }) => [{ by, does: 'says that he gives up' }],
  accept: (_, { by }) => [{ by, does: 'agrees' }],
  'demand-play-on': (_, { by }) => [
    { by, does: by === 'referee' ? 'calls on the table to play on' : 'demands that play go on' },
  ],
  'refuse-play-on': (_, { by }) => [{ by, does: 'refuses to play on' }],
  object: (_, { by }) => [{ by, does: 'objects', apart: true }],
  'choose-game': (event, { by }) => [{ by, does: `names ${game(event.game)} as the game to be written down` }],
} satisfies Partial<EventTellers>;
