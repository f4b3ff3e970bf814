import { CASES } from '@skatfall/cases';
import {
  checkScenario,
  parseCards,
  parseGame,
  parseTricks,
  readIssGames,
  readScenario,
  writeScenario,
} from '@skatfall/engine';
import { describe, expect, it } from 'vitest';
import { altered, damaged, everyField, fuzz, FUZZ_TIMEOUT } from './chance.ts';
import { randomIssGame } from './iss-games.ts';
import { typed, TYPINGS } from './typing.ts';

const ODD = [
  '\0',
  '\uFEFF',
  '\u00a0',
  '\u0308',
  '\u0085',
  '\u2028',
  '\uD83C',
  '🂡',
  'İ',
  'ß',
  'ﬀ',
  '½',
  '٣',
  '$&',
  '\\',
];
const GAPS = [' ', ' ', ' ', ', ', '-', ', -', '; ', ' und ', '.', ': ', '\n', '„', '“'];
const CARD_WORDS =
  'Kreuz Pik Herz Karo Kr Ka Eichel Grün Rot Schellen C S H D K P ♣ ♠️ ❤️ ♦ Ass As 10 T A König Dame Bube B J U u O 9 8 7 Buben 4 alle 2 of ?? ? constructor 1. Stich'.split(
    ' ',
  );
const GAME_WORDS =
  'Kreuz hearts Grand Null null Hand Schneider Schwarz ouvert offen angesagt Spiel unknown ♦ mit toString'.split(' ');
const YAML = [
  ...':-?,[]{}#&*!|>\'"%@`~\t\r\n',
  ': ',
  '- ',
  '  ',
  '---',
  'null',
  '<<',
  '!!set ',
  '!!binary ',
  '.inf',
  '1e9',
  '„',
  '“',
  ...ODD,
];
const VALUES = [
  null,
  '',
  0,
  -0,
  -1,
  1.5,
  11,
  1e21,
  true,
  [],
  {},
  [[]],
  [null],
  'null',
  '??',
  'dealer',
  'skat',
  'CJ',
  '__proto__',
  { de: '' },
];
const MOVES = 'w 0 1 2 3 p y s 18 999 SC RE TI.1 LE.9 G NO HH CJ ?? ??.?? . | [ ] (; ;) MV[ ID['
  .split(' ')
  .flatMap((move) => [move, ` ${move} `]);

const scenarioOf = ({ pick }) => pick([everyField, pick(CASES).scenario, pick(CASES).scenario]);

function expectMessage({ code, message, path }) {
  expect([code, message, path]).toEqual([expect.stringMatching(/^[a-z-]+$/), expect.any(String), expect.any(String)]);
  expect(message).not.toMatch(/undefined|NaN/);
  expect(message.length).toBeLessThan(400);
}

function expectSound(result) {
  if (!result.ok) return expectMessage(result.error);
  for (const format of ['yaml', 'json']) expect(readScenario(writeScenario(result.value, format))).toEqual(result);
}

describe('on any input, a reader gives a value that reads back, or a message', FUZZ_TIMEOUT, () => {
  it('cards', () => {
    fuzz(
      5000,
      ({ soup }) => soup([...CARD_WORDS, ...CARD_WORDS, ...GAPS, ...GAPS, ...GAPS, ...ODD], 10),
      (text) => {
        const [cards, tricks] = [parseCards(text), parseTricks(text)];
        if (!tricks.ok) expectMessage(tricks.error);
        if (!cards.ok) return expectMessage(cards.error);
        expect(parseCards(cards.value.join(' '))).toEqual(cards);
        expect(parseCards(text.toUpperCase())).toEqual(cards);
      },
    );
  });

  it('games', () => {
    fuzz(
      2000,
      ({ soup }) => soup([...GAME_WORDS, ...GAME_WORDS, ...GAPS, ...ODD], 5),
      (text) => {
        const game = parseGame(text);
        if (game.ok) expect(parseGame(game.value)).toEqual(game);
        else expectMessage(game.error);
      },
    );
  });

  it('damaged files', () => {
    fuzz(
      300,
      (chance) => {
        const scenario = scenarioOf(chance);
        const text = chance.below(3)
          ? writeScenario(scenario, chance.pick(['yaml', 'json']))
          : typed(scenario, chance.pick(Object.keys(TYPINGS)));
        return damaged(text, YAML, chance);
      },
      (text) => {
        const result = readScenario(text);
        expectSound(result);
        if (!result.ok) expect(text.split(/\r\n?|\n/)[result.error.line - 1]).toBeDefined();
      },
    );
  });

  it('values in the wrong places', () => {
    fuzz(
      500,
      (chance) => altered(scenarioOf(chance), VALUES, chance),
      (data) => expectSound(checkScenario(data)),
    );
  });

  it("an author's words, which are kept to the letter", () => {
    fuzz(
      300,
      ({ soup }) => soup([...YAML, 'a', 'Null', 'true', '1.10', ', b', ' ', '\n'], 5),
      (words) => {
        const scenario = {
          format: 1,
          title: words,
          description: { de: words },
          topics: [words],
          question: { text: words, options: [{ text: words }], marks: { facts: words } },
          edition: 2022,
          events: [{ type: 'remark', by: 'forehand', says: words, note: { en: words } }],
          expect: { comment: words },
        };
        expectSound({ ok: true, value: scenario });
      },
    );
  });

  it('damaged ISS games, which spoil no other', () => {
    const sound = randomIssGame(0);
    fuzz(
      500,
      (chance) => damaged(randomIssGame(chance.seed + 1), [...MOVES, ...ODD], chance),
      (text) => {
        const games = readIssGames(`${text}\n${sound}\n`);
        expect(games.pop().value.id).toBe('0');
        for (const game of games) expectSound(game.ok ? { ok: true, value: game.value.scenario } : game);
      },
    );
  });
});
