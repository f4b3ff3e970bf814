import { isKnown, type EventOf, type RemarkKind, type Side } from '@skatfall/engine/basics';
import { isLead, playsAgain, trickUnderWay } from '../story/beats.ts';
import type { EventTellers, Passage, Scene } from '../story/teller.ts';
import { card, game, hand } from './cards.ts';
import { claimed } from './claims.ts';
import { and, number, ordinal, PERSONS, trickCount } from './grammar.ts';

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

function share({ to, points = {}, tricks = {} }: EventOf<'skip'>, side: Side, pickedUp: boolean): string {
  const skat = side === 'defenders' ? '' : to === 10 || pickedUp ? ' einschließlich Skat' : ' ohne den Skat';
  const [taken, scored] = [tricks[side], points[side]];
  return and([
    ...(taken === undefined
      ? []
      : [taken === to && to > 1 ? (to === 10 ? 'alle Stiche' : 'noch keinen abgegeben') : trickCount(taken)]),
    ...(scored === undefined ? [] : [`${scored || 'keine'} Augen${skat}`]),
  ]);
}

function standing(event: EventOf<'skip'>, { pickedUp }: Scene): Passage {
  const { to, undecided } = event;
  const played = to === 0 ? 'der Ansage' : to === 1 ? 'dem ersten Stich' : `${number(to)} Stichen`;
  const when = to === 10 ? 'Am Ende' : `Nach ${played}`;
  const [own, theirs] = [share(event, 'declarer', pickedUp), share(event, 'defenders', pickedUp)];
  const open = undecided ? '; das Spiel ist noch nicht entschieden' : '';
  if (own)
    return {
      by: 'declarer',
      when,
      does: `hat ${own}${theirs && `, die Gegenspieler haben ${theirs}`}${open}`,
      state: true,
    };
  if (theirs) return `${when} haben die Gegenspieler ${theirs}${open}.`;
  if (undecided) return `${when} ist das Spiel noch nicht entschieden.`;
  return to === 10
    ? 'Das Spiel wird zu Ende gespielt.'
    : `Es wird ${to === 0 ? 'noch nicht' : `bis zum Ende des ${ordinal(to)} Stichs`} gespielt.`;
}

const skip = (event: EventOf<'skip'>, scene: Scene): Passage[] => [
  standing(event, scene),
  ...(event.lead && event.to < 10 ? [{ by: scene.role(event.lead), does: 'ist am Ausspiel', state: true }] : []),
];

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
  'leave-tricks': (_, { by, before }) => [
    {
      by,
      does: `lässt ${before.tricksPlayed > 0 ? 'von nun' : 'von Anfang'} an ${PERSONS[by].his}e Stiche offen liegen`,
    },
  ],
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
  accept: (_, { by }) => [{ by, does: 'stimmt zu' }],
  'demand-play-on': (_, { by }) => [
    { by, does: by === 'referee' ? 'fordert zum Weiterspielen auf' : 'verlangt, dass weitergespielt wird' },
  ],
  'refuse-play-on': (_, { by }) => [{ by, does: 'weigert sich weiterzuspielen' }],
  object: (_, { by }) => [{ by, does: 'reklamiert', apart: true }],
  'choose-game': (event, { by }) => [
    { by, does: `nennt ${game(event.game)} als das Spiel, das angeschrieben werden soll` },
  ],
} satisfies Partial<EventTellers>;
