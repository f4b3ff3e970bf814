import type { GameName, Language, ScenarioEvent, Seat } from '@skatfall/engine/basics';
import { MAP_PHASES, type MapPhase, type Role } from './situations.ts';

export interface Irregularity {
  id: string;
  name: Record<Language, string>;
  /** Regular events may lead up to the act, which is the last. */
  events: (by: Seat) => ScenarioEvent[];
  /** Where the act is thinkable and irregular. The engine may still refuse it as impossible. */
  phases: readonly MapPhase[];
  roles: readonly Role[];
  game?: GameName;
}

const IN_PLAY: MapPhase[] = ['play', 'decided'];
const DECLARED: MapPhase[] = ['skat', ...IN_PLAY];
const BEFORE_THE_END: MapPhase[] = ['dealing', 'auction', ...DECLARED];
const HOLDING: Role[] = ['player', 'declarer', 'defender'];
const SEATED: Role[] = [...HOLDING, 'dealer'];
const ANYONE: Role[] = [...SEATED, 'spectator'];

type Act = object | ((by: Seat) => object[]);

/** A plain object is one event, which gets the actor as its `by`. */
function kind(
  id: string,
  de: string,
  en: string,
  phases: readonly MapPhase[],
  roles: Role[],
  act: Act,
  game?: GameName,
): Irregularity {
  const events = (by: Seat): ScenarioEvent[] =>
    (typeof act === 'function' ? act(by) : [{ ...act, by }]) as ScenarioEvent[];
  return { id, name: { de, en }, phases, roles, events, game };
}

const fault = (id: string, de: string, en: string): Irregularity =>
  kind(id, de, en, ['dealing', 'auction', 'play'], ['dealer'], { type: 'deal-fault', fault: id });

const remark = (
  id: string,
  de: string,
  en: string,
  phases: readonly MapPhase[] = MAP_PHASES,
  roles = ANYONE,
): Irregularity => kind(id, de, en, phases, roles, { type: 'remark', kind: id });

const afterPickUp =
  (count: number, ...games: GameName[]): Act =>
  (by) => [
    { type: 'pick-up-skat', by },
    { type: 'discard', by, count },
    ...games.map((game) => ({ type: 'announce', by, game })),
  ];

/** Forehand leads, and the others follow until it is the actor's turn. */
const inTurn =
  (...acts: object[]): Act =>
  (by) => [
    { type: 'play', by: 'forehand', card: '??' },
    ...(by === 'rearhand' ? [{ type: 'play', by: 'middlehand', card: '??' }] : []),
    ...acts.map((act) => ({ ...act, by })),
  ];

// prettier-ignore
export const IRREGULARITIES: Irregularity[] = [
  fault('no-cut', 'Ohne Abheben gegeben', 'Dealt without a cut'),
  fault('wrong-pattern', 'In falscher Folge gegeben', 'Dealt in the wrong pattern'),
  fault('card-turned-up', 'Karte beim Geben aufgeworfen', 'Card turned up in the deal'),
  fault('wrong-dealer', 'Der Falsche hat gegeben', 'The wrong person dealt'),
  kind('shuffler-cuts', 'Wer mischt, hebt auch ab', 'The shuffler also cuts', ['dealing', 'auction'], ['player'], { type: 'deal-fault', fault: 'shuffler-cuts' }),
  kind('misdeal', 'Vergeben: neun und elf Karten', 'Misdeal: nine and eleven cards', ['dealing', 'auction', 'skat'], ['dealer'], { type: 'wrong-count', counts: { forehand: 9, rearhand: 11 } }),
  kind('three-card-skat', 'Neun Karten, drei im Skat', 'Nine cards, three in the skat', ['dealing', 'auction', 'skat'], HOLDING, (by) => [{ type: 'wrong-count', counts: { [by]: 9, skat: 3 } }]),
  kind('others-cards', 'Fremde Karte aufgenommen', "Another's card taken up", BEFORE_THE_END, HOLDING, (by) => [{ type: 'move-cards', by, from: 'forehand', to: by, count: 1 }]),

  kind('void-bid', 'Ungültiger Reizwert', 'A bid that is no game value', ['auction'], ['player'], () => [{ type: 'bid', by: 'middlehand', value: 21 }]),
  kind('bid-out-of-turn', 'Außer der Reihe gereizt', 'Bid out of turn', ['dealing', 'auction', 'skat'], ['player', 'defender'], { type: 'bid', value: 22 }),
  kind('pass-out-of-turn', 'Außer der Reihe gepasst', 'Pass out of turn', ['dealing', 'auction'], ['player'], { type: 'pass' }),
  kind('commit', 'Spiel beim Reizen genannt', 'Game named during the auction', ['auction'], ['player'], () => [{ type: 'commit', by: 'middlehand', game: 'grand' }]),
  kind('pass-in', 'Ohne Recht eingepasst', 'Passed in without the right', ['skat'], ['declarer'], { type: 'pass-in' }),

  kind('look-at-skat', 'Skat angesehen', 'Skat looked at', MAP_PHASES, ANYONE, { type: 'look-at-skat' }),
  kind('expose-skat', 'Skat aufgedeckt', 'Skat exposed', MAP_PHASES, SEATED, { type: 'expose-skat' }),
  kind('cover-skat', 'Skat absichtlich verdeckt', 'Skat covered on purpose', ['dealing', 'auction', 'skat'], SEATED, { type: 'cover-skat', deliberate: true }),
  kind('take-skat', 'Skat unberechtigt aufgenommen', 'Skat taken without the right', BEFORE_THE_END, ['player', 'defender'], { type: 'pick-up-skat' }),
  kind('wrong-discard', 'Drei Karten gedrückt', 'Three cards discarded', ['skat'], ['declarer'], afterPickUp(3, 'hearts')),
  kind('second-discard', 'Nach der Ansage umgedrückt', 'Discard changed after announcing', IN_PLAY, ['declarer'], { type: 'discard', count: 2 }),

  kind('hand-after-pick-up', 'Hand nach Skataufnahme angesagt', 'Hand announced after pick-up', ['skat'], ['declarer'], afterPickUp(2, 'hearts hand')),
  kind('second-announcement', 'Ansage geändert', 'Announcement changed', ['skat'], ['declarer'], afterPickUp(2, 'hearts', 'grand')),
  kind('not-laid-open', 'Ouvert nicht aufgelegt', 'Ouvert not laid out', ['play'], ['declarer'], { type: 'lay-open', done: false }, 'hearts ouvert'),
  kind('unsorted', 'Ouvert ungeordnet aufgelegt', 'Ouvert laid out in disorder', ['play'], ['declarer'], { type: 'lay-open', sorted: false }, 'hearts ouvert'),

  kind('lead-out-of-turn', 'Unberechtigt ausgespielt', 'Led without the right', ['auction', ...DECLARED], HOLDING, { type: 'play', card: '??' }),
  kind('ahead-of-turn', 'Vorgeworfen', 'Played ahead of turn', IN_PLAY, ['defender'], (by) => [{ type: 'play', by: 'forehand', card: '??' }, { type: 'play', by, card: '??' }]),
  kind('pulled', 'Karte vorgezogen', 'Card pulled early', IN_PLAY, HOLDING, { type: 'play', card: '??', pulled: true }),
  kind('revoke', 'Nicht bedient', 'Revoke', IN_PLAY, HOLDING, inTurn({ type: 'revoke' })),
  kind('two-cards', 'Zwei Karten zugegeben', 'Two cards to a trick', IN_PLAY, HOLDING, inTurn({ type: 'play', cards: ['??', '??'] })),
  kind('take-back', 'Karte zurückgenommen', 'Card taken back', IN_PLAY, HOLDING, inTurn({ type: 'play', card: '??' }, { type: 'take-back', card: '??' })),
  kind('dropped-up', 'Karte offen heruntergefallen', 'Card dropped face up', BEFORE_THE_END, HOLDING, { type: 'drop-card', face: 'up' }),
  kind('dropped-down', 'Karte verdeckt heruntergefallen', 'Card dropped face down', BEFORE_THE_END, HOLDING, { type: 'drop-card', face: 'down' }),
  kind('leave-tricks', 'Stiche liegen gelassen', 'Tricks left lying', IN_PLAY, HOLDING, { type: 'leave-tricks' }),
  kind('gather-early', 'Stich mit zwei Karten eingezogen', 'Trick gathered with two cards', IN_PLAY, SEATED, (by) => [{ type: 'play', by: 'forehand', card: '??' }, { type: 'play', by: 'middlehand', card: '??' }, { type: 'gather-tricks', by }]),
  kind('look-at-tricks', 'Stiche nachgesehen', 'Tricks looked through', [...IN_PLAY, 'over'], ANYONE, { type: 'look-at-tricks' }),

  kind('look-at-hand', 'In fremde Karten gesehen', "Looked into another's cards", BEFORE_THE_END, ANYONE, { type: 'look-at-hand', of: 'forehand' }),
  remark('gesture', 'Stumme Geste', 'Silent gesture'),
  remark('hint', 'Hinweis auf Karten', 'Hint at cards'),
  remark('count', 'Laut gezählt', 'Counted aloud', IN_PLAY),
  remark('sure-win', '„Er kann nicht mehr gewinnen“', '"He cannot win any more"', IN_PLAY, ['defender', 'dealer']),

  kind('show-cards', 'Karten wortlos gezeigt', 'Cards shown without a word', BEFORE_THE_END, HOLDING, { type: 'show-cards' }),
  kind('thrown-up', 'Karten offen hingeworfen', 'Cards thrown in face up', BEFORE_THE_END, HOLDING, { type: 'throw-cards' }),
  kind('thrown-down', 'Karten verdeckt hingeworfen', 'Cards thrown in face down', BEFORE_THE_END, HOLDING, { type: 'throw-cards', face: 'down' }),
  kind('concede', 'Mit Worten aufgegeben', 'Conceded in words', DECLARED, SEATED, { type: 'concede' }),
];
