import { tag } from '../markup.ts';

/** Strokes, not text: they look alike without any font, and are no visible label that a card's name would have to repeat. */
const STROKES = {
  A: 'M-4.2-1 0-11 4.2-1M-2.8-4h5.6',
  K: 'M-3.4-11v10M3.6-11-3.4-4.6M-.6-7 4-1',
  D: 'M-3.6-11v10h2.6a5 5 0 0 0 0-10z',
  B: 'M-3.5-11v10h4.6a2.6 2.6 0 0 0 0-5.2h-4.6 4.2a2.4 2.4 0 0 0 0-4.8z',
  O: 'M0-11a4.3 5 0 0 0 0 10a4.3 5 0 0 0 0-10',
  U: 'M-3.7-11v6.3a3.7 3.7 0 0 0 7.4 0V-11',
  '7': 'M-3.2-11h6.6Q-.4-6.5-1-1',
  '8': 'M0-6.4a2.7 2.3 0 0 1 0-4.6a2.7 2.3 0 0 1 0 4.6a3.2 2.7 0 0 0 0 5.4a3.2 2.7 0 0 0 0-5.4',
  '9': 'M3.2-7.8a3.2 3.2 0 0 0-6.4 0a3.2 3.2 0 0 0 6.4 0Q3.6-.2-2.4-1.2',
  '10': 'M-6.4-9-3.8-11v10M3.2-11a3 5 0 0 0 0 10a3 5 0 0 0 0-10',
  '?': 'M-3-8.4a3 2.7 0 1 1 4.4 2.4Q0-5.2 0-4.4M0-.9v.1',
};
/** The font size that the strokes stand for, unscaled. */
const SIZE = 17;

export type Letter = keyof typeof STROKES;

/** Centred on `x`, with its baseline at `y`. */
export const letter = (text: Letter, x: number, y: number, size: number, ink: string): string =>
  tag('path', {
    d: STROKES[text],
    transform: `translate(${x} ${y}) scale(${(size / SIZE).toFixed(2)})`,
    fill: 'none',
    stroke: ink,
    'stroke-width': 2.2,
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
  });
