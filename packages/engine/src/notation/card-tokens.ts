import { DECK, RANKS, SUITS, type Rank, type Suit } from '../cards/card.ts';
import { fold, nearestOf, plain, spellingsOf, vocabulary } from './words.ts';

/** A word, number or symbol of a card list, with all that it can mean. */
export interface Token {
  text: string;
  /** In folded spelling. */
  word: string;
  /** What stands between it and the token before. */
  gap: string;
  suits: Suit[];
  rank?: Rank;
  plural?: boolean;
}

const suitWords = vocabulary(SUITS);
const rankWords = vocabulary(RANKS);

// E, G and R are left out: beside them, S would be Schellen, and `SA` must always be the ace of spades.
const INITIALS = new Map<string, Suit[]>([
  ['c', ['clubs']],
  ['s', ['spades']],
  ['p', ['spades']],
  ['h', ['hearts']],
  ['d', ['diamonds']],
  ['k', ['clubs', 'diamonds']],
]);

const PLURALS: Record<Rank, string[]> = {
  A: ['asse', 'aesser', 'daeuser', 'aces'],
  T: ['zehnen', 'zehner', 'tens'],
  K: ['koenige', 'kings'],
  Q: ['damen', 'queens'],
  J: ['buben', 'bauern', 'jungen', 'jungs', 'jacks'],
  9: ['neunen', 'neuner', 'nines'],
  8: ['achten', 'achter', 'eights'],
  7: ['siebenen', 'siebener', 'sevens'],
};

const JOINERS = ['und', 'and', 'sowie', 'der', 'die', 'das', 'den', 'the'];

function tokenOf(text: string, gap: string): Token {
  const word = fold(text);
  const suit = suitWords.spellings.get(word);
  const plural = RANKS.find((rank) => PLURALS[rank].includes(word));
  const suits = suit ? [suit] : (INITIALS.get(word) ?? []);
  return { text, word, gap, suits, rank: rankWords.spellings.get(word) ?? plural, plural: plural !== undefined };
}

const LONGEST_CARD = 'schippensiebenen'.length;

/** Takes apart a card written as one word, such as `HT`, `KrB` or `Pikass`. */
function split(token: Token): Token[] {
  if (token.rank || token.suits.length > 0 || token.text.length > LONGEST_CARD) return [token];
  for (let cut = token.text.length - 1; cut > 0; cut--) {
    const [suit, rank] = [tokenOf(token.text.slice(0, cut), token.gap), tokenOf(token.text.slice(cut), '')];
    if (suit.suits.length > 0 && rank.rank) return [suit, rank];
  }
  return [token];
}

export function tokensOf(list: string): Token[] {
  const tokens: Token[] = [];
  let gap = '';
  for (const [text, between] of plain(list).matchAll(/([\s,;.:/|&+()-]+)|\p{L}+|\d+|\?\??|./gsu)) {
    if (between) gap += between;
    else if (JOINERS.includes(text.toLowerCase())) gap += ',';
    else {
      tokens.push(...split(tokenOf(text, gap)));
      gap = '';
    }
  }
  return tokens;
}

export function nearestCardWord(text: string): string {
  const words = [...SUITS, ...RANKS].flatMap(spellingsOf).filter((word) => word.length > 2);
  const reversed = [...text].reverse().join('').toUpperCase();
  return DECK.find((card) => card === reversed) ?? nearestOf(text, text.length > 2 ? words : ['??', ...DECK]);
}
