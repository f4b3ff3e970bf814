import { isKnown, rankOf, suitOf, type Card, type MaybeCard, type Rank } from '@skatfall/engine/basics';
import type { Deck } from '../embedding/options.ts';
import { tag } from '../markup.ts';
import { figureArt, type Figure } from './figures.ts';
import { letter, type Letter } from './letters.ts';
import { inkOf, path, suitSign } from './suits.ts';

/** A card is drawn around the origin. */
export const CARD = { width: 60, height: 92 } as const;
/** These have nearly the same widths, which the labels on the table count on. */
export const FONT = 'Arial,Helvetica,"Liberation Sans",Roboto,sans-serif';

export type Picture = MaybeCard | 'back';

export const cardRect = (inset: number, attributes: Record<string, string | number>): string =>
  tag('rect', {
    x: inset - CARD.width / 2,
    y: inset - CARD.height / 2,
    width: CARD.width - 2 * inset,
    height: CARD.height - 2 * inset,
    rx: Math.max(2, 5 - inset),
    ...attributes,
  });

const WHITE = { fill: '#fffefa', stroke: '#77786f', 'stroke-width': 0.8 };
const DASHED = { fill: '#47836a', stroke: '#cfe5d9', 'stroke-width': 1.2, 'stroke-dasharray': '4 3' };
const PAPER = cardRect(0.4, WHITE);

const bothWays = (half: string): string => half + tag('g', { transform: 'rotate(180)' }, half);

const LATTICE = [-30, -18, -6, 6, 18, 30].flatMap((y) => [-16, 0, 16].map((x) => `M${x} ${y - 6}l7 6-7 6-7-6z`));
const BACK = PAPER + cardRect(3.5, { fill: '#27477d' }) + path(LATTICE.join(''), '#35599a', '#9db5e0', 0.6);

const UNKNOWN_ART = cardRect(0.6, DASHED) + letter('?', -20, -28, 17, '#fff');

const THREE = [-19, 0, 19];
const FOUR = [-22, -8, 8, 22];
/** The heights of the pips in the outer columns and in the middle one. */
const PIPS: Partial<Record<Rank, [number[], number[]]>> = {
  7: [THREE, [-9.5]],
  8: [THREE, [-9.5, 9.5]],
  9: [FOUR, [0]],
  T: [FOUR, [-15, 15]],
};

function centre(card: Card, deck: Deck): string {
  const [suit, rank] = [suitOf(card), rankOf(card)];
  if (rank === 'A') return suitSign(suit, deck, 0, 2, 30);
  const pips = PIPS[rank];
  if (pips) {
    const column = (x: number, heights: number[]): string[] =>
      heights.map((y) => suitSign(suit, deck, x, y, 9.4, deck !== 'german' && y > 0));
    return [...column(-8, pips[0]), ...column(8, pips[0]), ...column(0, pips[1])].join('');
  }
  const figure: Figure = rank === 'K' ? 'king' : rank === 'J' ? 'jack' : deck === 'german' ? 'ober' : 'queen';
  const ink = inkOf(suit, deck);
  return bothWays(figureArt(figure, ink)) + path('M-14 0h28', 'none', '#fffefa', 1);
}

function rankLetter(rank: Rank, deck: Deck): Letter {
  if (rank === 'Q') return deck === 'german' ? 'O' : 'D';
  if (rank === 'J') return deck === 'german' ? 'U' : 'B';
  return rank === 'T' ? '10' : rank;
}

function face(card: Card, deck: Deck): string {
  const suit = suitOf(card);
  const index =
    letter(rankLetter(rankOf(card), deck), -20, -29.5, 17, inkOf(suit, deck)) + suitSign(suit, deck, -21, -19.5, 13.5);
  return PAPER + centre(card, deck) + bothWays(index);
}

/** SVG markup. It has no ids, so any number of cards can share a page, and none of it comes from a user. */
export const cardArt = (picture: Picture, deck: Deck): string =>
  picture === 'back' ? BACK : isKnown(picture) ? face(picture, deck) : UNKNOWN_ART;

export const TILE_HEIGHT = 66;

/** A card cut down to its rank and suit, for where many must fit. */
export function tileArt(picture: Picture, deck: Deck): string {
  const size = { y: 0.4 - TILE_HEIGHT / 2, height: TILE_HEIGHT - 0.8 };
  if (picture === 'back') return cardRect(0.4, { ...size, fill: '#27477d' });
  if (!isKnown(picture)) return cardRect(0.4, { ...size, ...DASHED }) + letter('?', 0, 12, 34, '#fff');
  const suit = suitOf(picture);
  const rank = letter(rankLetter(rankOf(picture), deck), 0, -4, 28, inkOf(suit, deck));
  return cardRect(0.4, { ...size, ...WHITE }) + rank + suitSign(suit, deck, 0, 15, 27);
}
