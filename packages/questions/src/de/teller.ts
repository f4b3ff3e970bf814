import { isWith, matadorCount, textIn, type Matadors } from '@skatfall/engine/basics';
import type { Teller } from '../story/teller.ts';
import { capital, stop } from '../words.ts';
import { game, hand, holdingParts } from './cards.ts';
import { BEFORE_PLAY } from './events-before-play.ts';
import { IN_PLAY, trickCards } from './events-in-play.ts';
import { and, number, ordinal, PERSONS } from './grammar.ts';

function matadorsAloud(matadors: Matadors): string {
  const count = matadorCount(matadors);
  if (!isWith(matadors)) return `ohne ${count === 1 ? 'einen' : number(count)}`;
  return `mit ${['einem', 'zweien', 'dreien', 'vieren'][count - 1] ?? number(count)}`;
}

const PILES = {
  skat: ['Im Skat liegt', 'Im Skat liegen'],
  discard: ['Gedrückt ist', 'Gedrückt sind'],
  played: ['Schon gefallen ist', 'Schon gefallen sind'],
};

export const GERMAN_TELLER: Teller = {
  fourAtTable: 'Gespielt wird am Vierertisch.',
  dealerIsRearhand: 'Am Dreiertisch ist Hinterhand zugleich Kartengeber.',
  dealt: 'Die Karten sind ordnungsgemäß verteilt.',
  start({ declarer, bid, game: name, matadors }, pickedUp) {
    const { name: seat } = PERSONS[declarer];
    const counts = matadors ? ` ${matadorsAloud(matadors)}` : '';
    if (!name) {
      const became = `${seat} wird ${bid ? `mit ${bid} ` : ''}Alleinspieler.`;
      return matadors ? [became, `Den Skat eingerechnet, zählt sein Spiel${counts}.`] : [became];
    }
    const plays = `spielt ${pickedUp ? 'nach Skataufnahme ' : ''}${game(name)}${counts}`;
    return [
      bid ? `${seat} wird mit ${bid} Alleinspieler und ${plays}.` : `Der Alleinspieler sitzt in ${seat} und ${plays}.`,
    ];
  },
  holds(place, cards, table, { whole, still }) {
    const what = `${still ? 'noch ' : ''}${whole ? '' : 'unter anderem '}${hand(cards, table)}`;
    return place === 'defenders' ? `Die Gegenspieler haben ${what}.` : { by: place, does: `hat ${what}` };
  },
  liesIn: (place, cards, table) =>
    `${PILES[place][cards.length === 1 ? 0 : 1]} ${cards.length === 1 && place !== 'played' ? 'unter anderem ' : ''}${hand(cards, table)}.`,
  holding(holding, role, still) {
    const [subject, verb, object] = holdingParts(holding, role);
    return `${capital(subject)} ${verb} ${still ? 'jetzt ' : ''}${object}.`;
  },
  events: { ...BEFORE_PLAY, ...IN_PLAY },
  tricks(tricks) {
    const [first, ...rest] = tricks.map(({ event, after }) => [ordinal(after.tricksPlayed), and(trickCards(event))]);
    return `Im ${first![0]} Stich fallen nacheinander ${first![1]}${rest.map(([place, cards]) => `, im ${place} ${cards}`).join('')}.`;
  },
  standing: ({ points }) =>
    `Danach hat der Alleinspieler ${points.declarer} Augen ${points.skatCounted ? 'einschließlich Skat' : 'in seinen Stichen'}.`,
  moments: {
    'before-bidding': 'Noch vor dem Reizen',
    bidding: 'Während des Reizens',
    'before-announcement': 'Noch vor der Spielansage',
    'before-lead': 'Noch vor dem ersten Ausspiel',
    'after-game': 'Nach dem letzten Stich',
  },
  says(words, by, paraphrased) {
    const quoted = `„${textIn(words, 'de').trim()}“`;
    return by
      ? { by, when: paraphrased ? 'Wörtlich' : 'Dabei', does: `sagt: ${quoted}` }
      : stop(`Dabei heißt es: ${quoted}`);
  },
  alleged: 'Angeblich',
  disputed: 'Ob das stimmt, ist am Tisch umstritten.',
  repaired: 'Die Karten werden bis zur beanstandeten Stelle zurückgenommen.',
  then: ['Dann', 'Danach', 'Anschließend'],
  now: 'Nun',
  sentence(by, [first, ...rest], opening, again) {
    const subject = again ? PERSONS[by].he : PERSONS[by].name;
    const head = opening
      ? first!.replace(/^\p{L}+/u, (verb) => `${opening} ${verb} ${subject}`)
      : `${capital(subject)} ${first}`;
    return stop(and([head, ...rest]));
  },
  ask: (edition) =>
    edition === 2006
      ? 'Wie war nach der Skatordnung zu entscheiden, die bis November 2018 galt?'
      : `Wie ist nach der Skatordnung von ${edition} zu entscheiden?`,
};
