import type { Suit } from '@skatfall/engine/basics';
import type { Deck } from '../embedding/options.ts';
import { tag } from '../markup.ts';

export const BLACK = '#1d1f21';
export const RED = '#c8202b';
export const GOLD = '#efb722';
const GREEN = '#12783a';

export const path = (d: string, fill: string, stroke?: string, width = 0.7): string =>
  tag('path', { d, fill, stroke, 'stroke-width': stroke && width });

const HEART = 'M0 9.5C-2.5 5-9.5 1-9.5-4.2a5 5 0 0 1 9.5-2 5 5 0 0 1 9.5 2C9.5 1 2.5 5 0 9.5z';

/** Each fills the square from -10 to 10. */
const FRENCH: Record<Suit, string> = {
  clubs: 'M-3.4 10Q-.9 7.5-.8 3.8A4.7 4.7 0 1 1-3.1-2.2 4.7 4.7 0 1 1 3.1-2.2 4.7 4.7 0 1 1 .8 3.8Q.9 7.5 3.4 10z',
  spades:
    'M0-10C2.5-5.5 9-2.5 9 2.2a4.4 4.4 0 0 1-8.2 2Q.9 7.5 3.4 10h-6.8Q-.9 7.5-.8 4.2a4.4 4.4 0 0 1-8.2-2C-9-2.5-2.5-5.5 0-10z',
  hearts: HEART,
  diamonds: 'M0-10Q3.3-4.5 8 0 3.3 4.5 0 10-3.3 4.5-8 0-3.3-4.5 0-10z',
};

const OUTLINE = '#33260f';

const GERMAN: Record<Suit, string> = {
  clubs:
    path('M-4.6 2C-5.4-5-3-9 0-10 3-9 5.4-5 4.6 2z', GOLD, OUTLINE) +
    path('M0-10C3-9 5.4-5 4.6 2H0z', '#c2571a', OUTLINE) +
    path('M-6.3.5H6.3Q6.3 6.5 1 7.3V10H-1V7.3Q-6.3 6.5-6.3.5z', '#4d5a1e', OUTLINE),
  spades:
    path('M0-10C2-6 9-3.5 9 2.3 9 7.5 2.5 8 0 4.5-2.5 8-9 7.5-9 2.3-9-3.5-2-6 0-10z', '#4fa83d', OUTLINE) +
    path('M0-10C2-6 9-3.5 9 2.3 9 7.5 2.5 8 0 4.5z', GREEN) +
    path('M0-7V10M-6 0 0 3.5 6 0M-3.5-3.5 0-1 3.5-3.5', 'none', OUTLINE, 0.8),
  hearts: path(HEART, '#e23b34', OUTLINE) + path('M0-6.2a5 5 0 0 1 9.5 2C9.5 1 2.5 5 0 9.5z', '#b5161f'),
  diamonds:
    path('M-2 7.5a2 2.3 0 1 0 4 0z', RED, OUTLINE) +
    path('M-8.5-1a8.5 8.5 0 1 0 17 0 8.5 8.5 0 1 0-17 0', GOLD, OUTLINE) +
    path('M-8.3 1a8.5 8.5 0 0 0 16.6 0z', GREEN, OUTLINE) +
    path('M-8.3-2.5H8.3v3.5H-8.3z', RED, OUTLINE),
};

/** Dark enough to read as a letter on white, which Karo's true yellow is not. */
const INK: Record<Deck, Record<Suit, string>> = {
  tournament: { clubs: BLACK, spades: GREEN, hearts: RED, diamonds: '#b86a00' },
  french: { clubs: BLACK, spades: BLACK, hearts: RED, diamonds: RED },
  german: { clubs: '#54390f', spades: GREEN, hearts: RED, diamonds: '#b86a00' },
};

export const inkOf = (suit: Suit, deck: Deck): string => INK[deck][suit];

export function suitSign(suit: Suit, deck: Deck, x: number, y: number, size: number, turned = false): string {
  const yellow = deck === 'tournament' && suit === 'diamonds';
  const ink = inkOf(suit, deck);
  const sign = deck === 'german' ? GERMAN[suit] : yellow ? path(FRENCH[suit], '#f5a800', ink) : path(FRENCH[suit], ink);
  return tag('g', { transform: `translate(${x} ${y})scale(${((turned ? -1 : 1) * size) / 20})` }, sign);
}
