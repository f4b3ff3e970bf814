import { actorName, cardName, levelName, type Card, type ScenarioEvent } from '@skatfall/engine/basics';
import type { Place } from '../changes/cards.ts';
import { actorOf } from '../subject.ts';
import { done, moment, who } from './acts-en.ts';
import type { Words } from './types.ts';

const the = (card: Card): string => cardName(card, 'en');

function at(place: Place): string {
  if (place === 'skat') return 'in the skat';
  return place === 'defenders' ? 'with the defenders' : `with ${actorName(place, 'en')}`;
}

const actor = (event: ScenarioEvent): string => (actorOf(event) ? who(actorOf(event)!) : 'someone');
const not = (value: boolean): string => (value ? '' : 'not ');
const tricks = (count: number): string => (count === 1 ? 'one more trick' : `${count} more tricks`);

function omitted(event: ScenarioEvent): string {
  if (event.type === 'wrong-count') return 'every pile had held the right number of cards';
  if (event.type === 'lay-open') return `${who(event.by)} had laid out his cards properly`;
  return actorOf(event) ? `${actor(event)} had not ${done(event)}` : 'the skat had not been exposed';
}

export const en: Words = {
  edition: { 2006: 'the rules until November 2018 still applied', 2022: 'the rules of November 2022 applied' },
  claimsWin: (by) => `${who(by)} had added that he wins the game`,
  dropsLevel: (by, level) =>
    `${who(by)} had not ${level === 'simple' ? 'waived a higher level' : `promised ${levelName(level, 'en')} too`}`,
  dropsTricks: (by, gives) =>
    `${who(by)} had not promised to give up ${gives === 0 ? 'no more tricks' : `at most ${tricks(gives)}`}`,
  grants: (by, count) => `${who(by)} had granted the other side ${tricks(count)}`,
  dropsCondition: (by) => `${who(by)} had put no condition on his claim`,
  saysNothing: (event) => `${actor(event)} had ${done(event)} without a word`,
  remark: {
    chat: (by) => `${who(by)} had only made small talk`,
    gesture: (by) => `${who(by)} had only made a silent gesture`,
    hint: (by) => `${who(by)} had pointed to cards or a line of play`,
    count: (by) => `${who(by)} had counted trumps or card points aloud`,
    'sure-win': (by) => `${who(by)} had said that the declarer can no longer win`,
  },
  face: {
    'drop-card': (by, face) => `${who(by)} had dropped the card face ${face}`,
    'throw-cards': (by, face) => `${who(by)} had thrown in his cards face ${face}`,
  },
  flag: {
    deliberate: (by, yes) => `${who(by)} had ${not(yes)}acted on purpose`,
    seen: (by, yes) => `${who(by)} had ${not(yes)}seen the cards that went astray`,
    identifiable: (_, yes) => `the two cards of the skat could ${yes ? 'still' : 'no longer'} be told for sure`,
    held: (by, yes) => `${who(by)} had ${yes ? 'kept the discard in his other hand' : 'laid the discard down'}`,
    twelveCards: (by, yes) => `${who(by)} had ${not(yes)}said that he wins without discarding`,
    sorted: (by, yes) => `${who(by)} had laid out his cards ${yes ? 'in order' : 'in disorder'}`,
    done: (by, yes) => `${who(by)} had ${not(yes)}laid out his cards`,
    pulled: (by, yes) => `${who(by)} had ${yes ? 'only drawn the card forward' : 'laid the card on the table'}`,
    last: (by, yes) => `${who(by)} had ${yes ? 'only asked to see the latest trick' : 'looked at earlier tricks too'}`,
  },
  misdealt: (isKnown) => `the dealer were ${not(isKnown)}known to have misdealt`,
  nobodysFault: "the skat had been exposed through nobody's fault",
  proven: (event) => `it were proven that ${actor(event)} had ${done(event)}`,
  later: (event, anchor, declarer) =>
    `${actor(event)} had ${declarer ? 'won the auction and ' : ''}${done(event)} only after ${moment(anchor)}`,
  earlier: (event, anchor) => `${actor(event)} had ${done(event)} before ${moment(anchor)}`,
  otherActor: (event, other, declarer) => {
    const role = other === declarer ? ' (the declarer)' : declarer && other !== 'dealer' ? ' (a defender)' : '';
    const act = event.type === 'play' ? 'played a card at that point' : done(event);
    return `${who(other)}${role} instead of ${actor(event)} had ${act}`;
  },
  omitted,
  reacts: (type, seats) => `${seats.map(who).join(' and ')} had ${done({ type, by: seats[0]! })}`,
  bid: (bid, was) => `the bidding had ${bid < was ? 'stopped at' : 'gone to'} ${bid} instead of ${was}`,
  points: (side, points, was, count) => {
    const when = count === 10 ? 'at the end' : `after trick ${count}`;
    if (was === undefined) return `the ${side} had already had ${points} card points ${when}`;
    return `the ${side} had had ${points < was ? 'only ' : ''}${points} card points instead of ${was} ${when}`;
  },
  moved: (card, from, to) => `${the(card)} had been ${at(to)} and not ${at(from)}`,
  swapped: (card, from, other, to) =>
    to
      ? `${the(other)} had been ${at(from)}, and ${the(card)} ${at(to)} instead`
      : `${the(other)} had been ${at(from)} instead of ${the(card)}`,

  limits: {
    combined: 'Several changes at once.',
    otherGame: 'Another game, other matadors, another declarer, or a further offence.',
    playedCards: 'Swapping cards that have been played.',
    noCards: 'Swapping cards: the case names none that could be swapped.',
    unnamedCards: 'Swapping two cards of which the case names neither.',
    countedPoints: 'Other card points: here they follow from the cards played.',
    nothingToCompare: 'Everything: the case itself is too much work to rule on.',
    furtherSwaps: (count) => `${count} further swaps of cards, mostly between different suits.`,
    distantPoints: (around) =>
      `Card points that differ by more than ${around}, except at the limits of a win and of Schneider.`,
  },
  sentence: (condition) => `The ruling would be different if ${condition}.`,
  variantOf: (title) => (title.startsWith('Variant') ? title : ['Variant', title].filter(Boolean).join(': ')),
  description: (condition) => `What would the ruling be if ${condition}?`,
};
