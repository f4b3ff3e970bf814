import { isKnown, type EventOf, type RemarkKind, type Side } from '@skatfall/engine/basics';
import { isLead, playsAgain, trickUnderWay } from '../story/beats.ts';
import type { EventTellers, Passage, Scene } from '../story/teller.ts';
import { card, game, hand } from './cards.ts';
import { claimed } from './claims.ts';
import { and, counted, number, ordinal, PERSONS, trickCount } from './grammar.ts';

const REMARKS: Record<RemarkKind, string> = {
  chat: 'macht eine Bemerkung, die mit den Karten nichts zu tun hat',
  gesture: 'zuckt wortlos mit den Schultern',
  hint: 'macht eine Bemerkung, aus der sich auf Karten oder eine Spielweise schließen lässt',
  count: 'zählt laut mit',
  'sure-win': 'sagt, der Alleinspieler könne nicht mehr gewinnen',
};

export const trickCards = ({ cards }: EventOf<'trick'>): string[] =>
  cards.map((each) => (isKnown(each) ? card(each) : 'eine unbekannte Karte'));

function play(event: EventOf<'play'>, { by, before, after }: Scene): Passage[] {
  const cards = event.cards ?? [event.card ?? '??'];
  const what = cards.length > 1 ? `${hand(cards, before)} zugleich` : cards[0] ? card(cards[0]) : 'keine Karte';
  if (event.pulled) return [{ by, does: `zieht ${what} sichtbar vor, spielt sie aber noch nicht` }];
  if (after.loose.count > before.loose.count) return [{ by, does: `spielt ${what} neu aus` }];
  if (!isLead(before, after))
    return [{ by, does: `gibt ${playsAgain({ before, after }) ? 'außerdem ' : ''}${what} zu` }];
  const named = cards.length === 1 && !isKnown(cards[0]!) ? '' : `${what} `;
  if (!before.game) return [{ by, does: `spielt ${named}aus, bevor ein Spiel angesagt ist` }];
  return [{ by, does: `spielt ${named}zum ${ordinal(after.tricksPlayed + 1)} Stich aus` }];
}

function skip(
  { to, points = {}, tricks = {}, undecided, lead }: EventOf<'skip'>,
  { role, after, pickedUp }: Scene,
): Passage[] {
  const when =
    to === 10 ? 'Am Ende' : `Nach ${to === 0 ? 'der Ansage' : to === 1 ? 'dem ersten Stich' : `${number(to)} Stichen`}`;
  const share = (side: Side): string => {
    const skat = side === 'defenders' ? '' : to === 10 || pickedUp ? ' einschließlich Skat' : ' ohne den Skat';
    const [taken, scored] = [tricks[side], points[side]];
    return and([
      ...(taken === undefined ? [] : [trickCount(taken)]),
      ...(scored === undefined ? [] : [`${scored || 'keine'} Augen${skat}`]),
    ]);
  };
  const [own, theirs] = [share('declarer'), share('defenders')];
  const standing = own
    ? `${when} hat der Alleinspieler ${own}${theirs && `, die Gegenspieler haben ${theirs}`}`
    : theirs && `${when} haben die Gegenspieler ${theirs}`;
  const bare =
    to === 10
      ? 'Das Spiel wird zu Ende gespielt'
      : `Es ${to === 1 ? 'wird' : 'werden'} ${counted(to, 'ein Stich', 'Stiche')} gespielt`;
  const state = undecided
    ? standing
      ? `${standing}; das Spiel ist noch nicht entschieden`
      : `${when} ist das Spiel noch nicht entschieden`
    : standing || bare;
  return [
    `${state}.`,
    ...(lead && after.tricksPlayed < 10 ? [{ by: role(lead), does: 'ist am Ausspiel', state: true }] : []),
  ];
}

const own = ({ by }: Scene): string => `${PERSONS[by].his}e Karten`;

export const IN_PLAY = {
  play,
  skip,
  trick: (event, { after }) => [
    `Im ${ordinal(after.tricksPlayed)} Stich fallen nacheinander ${and(trickCards(event))}.`,
  ],
  'take-back': (event, { by }) => [
    { by, does: `nimmt ${isKnown(event.card) ? card(event.card) : 'die gespielte Karte'} zurück` },
  ],
  revoke: (_, { by, before }) => [
    {
      by,
      when: `Im ${ordinal(before.tricksPlayed + 1)} Stich`,
      does: `bedient nicht, obwohl ${PERSONS[by].he} es könnte`,
    },
  ],
  'drop-card': (event, { by }) => [
    { by, does: `lässt ${card(event.card)} ${event.face === 'up' ? 'offen' : 'verdeckt'} zu Boden fallen` },
  ],
  'retrieve-card': (_, { by }) => [{ by, does: 'hebt die gefallene Karte wieder auf' }],
  'leave-tricks': (_, { by }) => [{ by, does: `lässt von nun an ${PERSONS[by].his}e Stiche offen liegen` }],
  'gather-tricks': (_, { by, before }) => {
    if (before.tricksLying) return [{ by, does: 'zieht die liegenden Stiche ein' }];
    return [
      { by, does: `zieht ${trickUnderWay(before) ? 'die bisher gespielten Karten als Stich' : 'diesen Stich'} ein` },
    ];
  },
  'look-at-tricks': ({ last }, { by }) => [
    { by, does: last ? 'möchte den letzten Stich noch einmal sehen' : 'sieht sich die abgelegten Stiche an' },
  ],
  remark: ({ kind }, { by }) => [{ by, does: kind ? REMARKS[kind] : 'macht eine Bemerkung' }],
  'show-cards': ({ claim, cards, says }, scene) => [
    { by: scene.by, does: `deckt ${own(scene)} auf${claim || says ? '' : ', ohne etwas dazu zu sagen'}` },
    ...(claim ? [claimed(claim, scene)] : []),
    ...(cards?.length ? [`Zu sehen ${cards.length === 1 ? 'ist' : 'sind'} ${hand(cards, scene.before)}.`] : []),
  ],
  'throw-cards': ({ face, claim, says }, scene) => [
    {
      by: scene.by,
      does: `wirft ${own(scene)} ${claim || says ? '' : 'wortlos '}${face === 'down' ? 'verdeckt' : 'offen'} hin`,
    },
    ...(claim ? [claimed(claim, scene)] : []),
  ],
  concede: (_, { by }) => [{ by, does: `erklärt, ${PERSONS[by].he} gebe das Spiel auf` }],
  accept: (_, { by }) => [{ by, does: 'ist einverstanden' }],
  'demand-play-on': (_, { by }) => [
    { by, does: by === 'referee' ? 'fordert zum Weiterspielen auf' : 'verlangt, dass weitergespielt wird' },
  ],
  'refuse-play-on': (_, { by }) => [{ by, does: 'weigert sich weiterzuspielen' }],
  object: (_, { by }) => [{ by, does: 'reklamiert', apart: true }],
  'choose-game': (event, { by }) => [
    { by, does: `nennt ${game(event.game)} als das Spiel, das angeschrieben werden soll` },
  ],
} satisfies Partial<EventTellers>;
