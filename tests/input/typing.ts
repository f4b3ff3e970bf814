import { actorName, cardName, DECK, gameName, SEATS, SUITS, suitOf, rankOf, writeScenario } from '@skatfall/engine';
import type { Card, Scenario } from '@skatfall/engine';

const CARD = new RegExp(`\\b(?:${DECK.join('|')})\\b`, 'g');
const RANK_WORDS = { A: 'As', T: 'Zehn', K: 'König', Q: 'Dame', J: 'Bube', 9: 'Neun', 8: 'Acht', 7: 'Sieben' };
const RANK_SIGNS = { A: 'A', T: '10', K: 'K', Q: 'D', J: 'B', 9: '9', 8: '8', 7: '7' };
const PHONE_SUITS = ['♣️', '♠️', '❤️', '♦️'];

const cardsAs = (text: string, spell: (card: Card) => string) => text.replace(CARD, (card) => spell(card as Card));
const inWords = (text: string) => cardsAs(text, (card) => cardName(card, 'de'));
const joinedBy = (text: string, joiner: string) =>
  text.replace(new RegExp(`(${CARD.source}) (?=[CSHD?])`, 'g'), `$1${joiner}`);
const inGerman = (text: string) =>
  text
    .replace(new RegExp(`(?<!wrong-)(${SEATS.join('|')})`, 'g'), (seat) => actorName(seat as 'dealer', 'de'))
    .replace(/(?<=game: )(?!unknown)[a-z]+(?: hand)?/g, (game) => gameName(game as 'grand', 'de').replace(' ', '-'));

/** Ways in which a saved file comes back after people and their programs have had it. */
export const TYPINGS: Record<string, (saved: string) => string> = {
  'a byte order mark': (text) => `\uFEFF${text}`,
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'capital letters': (text) => text.toUpperCase(),
  'small letters': (text) => text.toLowerCase(),
  'German seats and games': inGerman,
  'ranks as words': (text) =>
    cardsAs(text, (card) => cardName(card, 'de').replace(/-.*/, ` ${RANK_WORDS[rankOf(card)]}`)),
  'typographic quotes': (text) =>
    text.replace(/"([^"]*)"/g, '„$1“').replace(/(?<=(?:type|by|cards): )[\w -]*\w(?=,| }|$)/gm, '„$&“'),
  'typographic dashes': (text) => inWords(text).replaceAll('-', '–'),
  'non-breaking spaces': (text) => text.replaceAll(' ', '\u00a0'),
  'decomposed umlauts': (text) =>
    inWords(text).replaceAll('Pik', 'Grün').replaceAll('Grün-Dame', 'Grün-Ober').normalize('NFD'),
  'suit symbols from a phone': (text) =>
    cardsAs(text, (card) => PHONE_SUITS[SUITS.indexOf(suitOf(card))] + RANK_SIGNS[rankOf(card)]),
  'commas between cards': (text) => inWords(joinedBy(text, ', ')),
  'semicolons between cards': (text) => inWords(joinedBy(text, '; ')),
  '"und" between cards': (text) => inWords(joinedBy(text, ' und ')),
  'tabs for indentation': (text) => text.replace(/^(?: {2})+/gm, (indent) => '\t'.repeat(indent.length / 2)),
  'no space after a colon': (text) => text.replace(/: (?=\w)/g, ':'),
  'a code fence and a comment': (text) => `\`\`\`yaml\n// Vom Dienstag\n${text}\`\`\`\n`,
  'all at once': (text) =>
    `\uFEFF${inGerman(inWords(joinedBy(text, '; ')))
      .toUpperCase()
      .normalize('NFD')}`
      .replaceAll('-', '–')
      .replaceAll(' ', '\u00a0')
      .replaceAll('\n', '\r\n'),
};

const WORDS = ['title', 'description', 'source', 'topics', 'question', 'says', 'note', 'comment'];

/** An author's words keep their spelling, so only a scenario without them can come back equal. */
export const withoutWords = (scenario: Scenario): Scenario =>
  JSON.parse(JSON.stringify(scenario, (key, value) => (WORDS.includes(key) ? undefined : value)));

export const typed = (scenario: Scenario, how: string): string => TYPINGS[how]!(writeScenario(scenario));
