import { isSeat, isWith, matadorCount, textIn, type Matadors } from '@skatfall/engine/basics';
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
      return matadors
        ? [became, { by: 'declarer', does: `spielt, den Skat eingerechnet,${counts}`, state: true }]
        : [became];
    }
    const predicates = [
      `sitzt in ${seat}`,
      ...(bid ? [`hat bis ${bid} gereizt`] : []),
      `spielt ${pickedUp ? 'nach Skataufnahme ' : ''}${game(name)}${counts}`,
    ];
    return [{ by: 'declarer', does: and(predicates), state: true }];
  },
  holds(place, cards, table, { whole, still }) {
    const what = `${whole ? '' : 'unter anderem '}${still ? 'noch ' : ''}${hand(cards, table)}`;
    if (place !== 'defenders') return { by: place, does: `hat ${what}`, state: true };
    return `Bei den Gegenspielern ${cards.length > 1 ? 'stehen' : 'steht'} ${still ? 'noch ' : ''}${hand(cards, table)}.`;
  },
  liesIn: (place, cards, table) =>
    `${PILES[place][cards.length === 1 ? 0 : 1]} ${cards.length === 1 && place !== 'played' ? 'unter anderem ' : ''}${hand(cards, table)}.`,
  holdings(holdings, role, still) {
    const parts = holdings.map((holding) => holdingParts(holding, role));
    const [{ seat }, [subject, verb]] = [holdings[0]!, parts[0]!];
    const does = `${verb} ${still ? 'jetzt ' : ''}${and(parts.map(([, , object]) => object))}`;
    return isSeat(seat) ? { by: role(seat), does, state: true } : `${capital(subject)} ${does}.`;
  },
  events: { ...BEFORE_PLAY, ...IN_PLAY },
  tricks(tricks) {
    const [first, ...rest] = tricks.map(({ event, after }) => [ordinal(after.tricksPlayed), and(trickCards(event))]);
    return `Im ${first![0]} Stich fallen nacheinander ${first![1]}${rest.map(([place, cards]) => `, im ${place} ${cards}`).join('')}.`;
  },
  standing: ({ points }) => ({
    by: 'declarer',
    when: 'Danach',
    does: `hat ${points.declarer || 'keine'} Augen ${points.skatCounted ? 'einschließlich Skat' : 'in seinen Stichen'}`,
    state: true,
  }),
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
  likewise: (by) => `${capital(PERSONS[by].name)} ebenso.`,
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
