import { actorName, cardName, levelName, rankOf } from '@skatfall/engine/basics';
import type { Card, Rank, ScenarioEvent } from '@skatfall/engine/basics';
import type { Place } from '../changes/cards.ts';
import { actorOf } from '../subject.ts';
import { done, moment, who } from './acts-de.ts';
import type { Words } from './types.ts';

const ARTICLES: Partial<Record<Rank, string>> = { A: 'das', K: 'der', J: 'der' };
const the = (card: Card): string => `${ARTICLES[rankOf(card)] ?? 'die'} ${cardName(card, 'de')}`;

function at(place: Place): string {
  if (place === 'skat') return 'im Skat';
  return place === 'defenders' ? 'bei der Gegenpartei' : `bei ${actorName(place, 'de')}`;
}

const actor = (event: ScenarioEvent): string => (actorOf(event) ? who(actorOf(event)!) : 'jemand');
const not = (value: boolean): string => (value ? '' : 'nicht ');
const tricks = (count: number): string => (count === 1 ? 'einen Stich' : `${count} Stiche`);

/** "die Karte aufgehoben" takes its time after the object: "die Karte erst nach … aufgehoben". */
const timed = (event: ScenarioEvent, time: string): string =>
  `${actor(event)} ${done(event).replace(/\S+$/, (participle) => `${time} ${participle}`)} hätte`;

/** Spares the reader "Vorhand … nach der Kartenaufnahme von Vorhand". */
const momentFor = (event: ScenarioEvent, anchor: ScenarioEvent): string =>
  moment(anchor).replace(new RegExp(`^(de[mr]) (.*) von ${actor(event)}$`), '$1 eigenen $2');

function omitted(event: ScenarioEvent): string {
  if (event.type === 'wrong-count') return 'die Kartenzahl überall gestimmt hätte';
  if (event.type === 'lay-open') return `${who(event.by)} die Karten richtig aufgelegt hätte`;
  if (!actorOf(event)) return 'der Skat nicht aufgedeckt worden wäre';
  const [, object, rest] = /^(d(?:ie|en|as) (?:[a-zä]+ )?[A-Z]\S+ |(?:Kreuz|Pik|Herz|Karo)-\S+ )?(.*)$/.exec(
    done(event),
  )!;
  return `${actor(event)} ${object ?? ''}nicht ${rest} hätte`;
}

export const de: Words = {
  edition: {
    2006: 'noch die Skatordnung aus der Zeit bis November 2018 gälte',
    2022: 'die Skatordnung vom November 2022 gälte',
  },
  claimsWin: (by) => `${who(by)} dazu erklärt hätte, das Spiel zu gewinnen`,
  dropsLevel: (by, level) =>
    level === 'simple'
      ? `${who(by)} nicht auf eine höhere Gewinnstufe verzichtet hätte`
      : `${who(by)} nicht auch ${levelName(level, 'de')} zugesagt hätte`,
  dropsTricks: (by, gives) =>
    `${who(by)} nicht zugesagt hätte, ${gives === 0 ? 'keinen Stich mehr' : `höchstens noch ${tricks(gives)}`} abzugeben`,
  grants: (by, count) => `${who(by)} der anderen Partei noch ${tricks(count)} zugestanden hätte`,
  dropsCondition: (by) => `${who(by)} die Erklärung an keine Bedingung geknüpft hätte`,
  saysNothing: (event) => timed(event, 'ohne jede Erklärung'),
  remark: {
    chat: (by) => `${who(by)} nur etwas Belangloses gesagt hätte`,
    gesture: (by) => `${who(by)} nur eine stumme Geste gemacht hätte`,
    hint: (by) => `${who(by)} auf Karten oder eine Spielweise hingewiesen hätte`,
    count: (by) => `${who(by)} laut Trümpfe oder Augen gezählt hätte`,
    'sure-win': (by) => `${who(by)} gesagt hätte, der Alleinspieler könne nicht mehr gewinnen`,
  },
  face: {
    'drop-card': (by, face) => `${who(by)} die Karte ${face === 'up' ? 'offen' : 'verdeckt'} fallen gelassen hätte`,
    'throw-cards': (by, face) => `${who(by)} die Karten ${face === 'up' ? 'offen' : 'verdeckt'} hingeworfen hätte`,
  },
  flag: {
    deliberate: (by, yes) => `${who(by)} ${yes ? 'mit' : 'ohne'} Absicht gehandelt hätte`,
    seen: (by, yes) => `${who(by)} die Karten, die an den falschen Platz gerieten, ${not(yes)}gesehen hätte`,
    identifiable: (_, yes) => `die beiden Skatkarten ${yes ? 'noch' : 'nicht mehr'} sicher zu erkennen gewesen wären`,
    held: (by, yes) => `${who(by)} die gedrückten Karten ${yes ? 'in der anderen Hand behalten' : 'abgelegt'} hätte`,
    twelveCards: (by, yes) => `${who(by)} ${not(yes)}erklärt hätte, auch ohne Drücken zu gewinnen`,
    sorted: (by, yes) => `${who(by)} die Karten ${yes ? 'geordnet' : 'ungeordnet'} aufgelegt hätte`,
    done: (by, yes) => `${who(by)} die Karten ${yes ? 'offen' : 'gar nicht'} aufgelegt hätte`,
    pulled: (by, yes) => `${who(by)} die Karte ${yes ? 'nur sichtbar vorgezogen' : 'ganz auf den Tisch gelegt'} hätte`,
    last: (by, yes) =>
      `${who(by)} ${yes ? 'nur den letzten Stich zu sehen verlangt' : 'auch frühere Stiche nachgesehen'} hätte`,
  },
  misdealt: (isKnown) => `${not(isKnown)}feststünde, dass der Kartengeber die Karten falsch verteilt hat`,
  nobodysFault: 'der Skat ohne jemandes Schuld aufgedeckt worden wäre',
  proven: (event) => `erwiesen wäre, dass ${actor(event)} ${done(event)} hat`,
  later: (event, anchor, declarer) => {
    const act = timed(event, `erst nach ${momentFor(event, anchor)}`);
    return declarer ? act.replace(who(declarer), '$& das Spiel bekommen und') : act;
  },
  earlier: (event, anchor) => timed(event, `schon vor ${momentFor(event, anchor)}`),
  otherActor: (event, other, declarer) => {
    const role = other === declarer ? ' als Alleinspieler' : declarer && other !== 'dealer' ? ' als Gegenspieler' : '';
    const act = event.type === 'play' ? 'an dieser Stelle eine Karte gespielt' : done(event);
    return `nicht ${actor(event)}, sondern ${who(other)}${role} ${act} hätte`;
  },
  omitted,
  reacts: (type, seats) =>
    `${seats.map(who).join(' und ')} ${done({ type, by: seats[0]! })} ${seats.length > 1 ? 'hätten' : 'hätte'}`,
  bid: (bid, was) => `${bid < was ? 'nur ' : ''}bis ${bid} statt bis ${was} gereizt worden wäre`,
  points: (side, points, was, count) => {
    const when = count === 10 ? 'am Ende' : `nach dem ${count}. Stich`;
    const amount = was === undefined ? `schon ${points}` : `${points < was ? 'nur ' : ''}${points} statt ${was}`;
    return `${side === 'declarer' ? 'der Alleinspieler' : 'die Gegenpartei'} ${when} ${amount} Augen gehabt hätte`;
  },
  moved: (card, from, to) => `${the(card)} nicht ${at(from)}, sondern ${at(to)} gelegen hätte`,
  swapped: (card, from, other, to) =>
    to
      ? `${the(other)} ${at(from)} und dafür ${the(card)} ${at(to)} gelegen hätte`
      : `${at(from)} nicht ${the(card)}, sondern ${the(other)} gelegen hätte`,

  limits: {
    combined: 'Mehrere Änderungen zugleich.',
    otherGame: 'Ein anderes Spiel, andere Spitzen, ein anderer Alleinspieler oder ein weiterer Verstoß.',
    playedCards: 'Der Tausch von Karten, die schon gespielt sind.',
    noCards: 'Der Tausch von Karten: Der Fall nennt keine, die sich tauschen ließen.',
    unnamedCards: 'Der Tausch zweier Karten, die der Fall beide nicht nennt.',
    countedPoints: 'Andere Augenzahlen: Sie ergeben sich hier aus den gespielten Karten.',
    nothingToCompare: 'Alles: Schon der Fall selbst ist zu aufwendig, um ihn zu entscheiden.',
    furtherSwaps: (count) => `${count} weitere Kartentausche, vor allem zwischen verschiedenen Farben.`,
    distantPoints: (around) =>
      `Augenzahlen, die um mehr als ${around} abweichen, außer an den Grenzen von Sieg und Schneider.`,
  },
  sentence: (condition) => `Anders zu entscheiden wäre, wenn ${condition}.`,
  variantOf: (title) => (title.startsWith('Variante') ? title : ['Variante', title].filter(Boolean).join(': ')),
  description: (condition) => `Wie wäre zu entscheiden, wenn ${condition}?`,
};
