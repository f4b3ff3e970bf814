import { escapeMarkup, tag } from '../markup.ts';
import type { Label } from './describe.ts';
import type { Point } from './geometry.ts';

export const ALERT = '#c62f26';
export const CHALK = '#f4f8f2';

/** Fill and ink. The felt is the same in both themes, so these are too. */
const TONES = {
  plain: ['#124330', CHALK],
  role: ['#f3cf6b', '#33270a'],
  alert: [ALERT, '#fff'],
  bright: ['#fffefa', '#1d1f21'],
} as const;

export type Chip = Omit<Label, 'tone'> & { tone: keyof typeof TONES; size?: number };

/** Close to the width in bold Arial. A picture is also drawn where no font can be measured. */
export function textWidth(text: string, size: number): number {
  const widthOf = (sign: string): number =>
    /[ijltfrI.,:;!'·\s]/.test(sign)
      ? 0.31
      : /[mwMW@%\u2e80-\u{10ffff}]/u.test(sign)
        ? 0.9
        : /\p{Lu}/u.test(sign)
          ? 0.71
          : 0.58;
  return [...text].reduce((sum, sign) => sum + widthOf(sign) * size, 0);
}

interface Style {
  size: number;
  fill?: string;
  anchor?: 'start' | 'middle' | 'end';
  weight?: number;
  /** A longer text is set smaller. Within it, the text keeps its estimated width whatever font the reader has. */
  room?: number;
}

/** `y` is the middle of the line. */
export function text(
  words: string,
  { x, y }: Point,
  { size, fill = CHALK, anchor = 'middle', weight, room = Infinity }: Style,
): string {
  const fitted = size * Math.min(1, room / textWidth(words, size));
  const length = room < Infinity ? { textLength: textWidth(words, fitted), lengthAdjust: 'spacingAndGlyphs' } : {};
  const font = { 'font-size': fitted, 'font-weight': weight, 'text-anchor': anchor };
  return tag('text', { x, y: y + fitted * 0.35, fill, ...font, ...length }, escapeMarkup(words));
}

const SIZE = 12;
const GAP = 4;
const chipWidth = ({ text, size = SIZE }: Chip): number => textWidth(text, size) + size * 1.4;
export const chipsWidth = (list: Chip[]): number => list.reduce((sum, chip) => sum + chipWidth(chip) + GAP, -GAP);

/** A row of chips around a point, shrunk if it needs more than `room`. */
export function chips(list: Chip[], { x, y }: Point, room: number): string {
  if (list.length === 0) return '';
  const total = chipsWidth(list);
  let left = -total / 2;
  const drawn = list.map((chip) => {
    const { size = SIZE } = chip;
    const [width, height] = [chipWidth(chip), size * 1.65];
    const [fill, ink] = TONES[chip.tone];
    const box = tag('rect', { x: left, y: -height / 2, width, height, rx: height / 2, fill });
    const words = text(chip.text, { x: left + width / 2, y: 0 }, { size, fill: ink, weight: 600, room: width });
    left += width + GAP;
    return box + words;
  });
  return tag('g', { transform: `translate(${x} ${y})scale(${Math.min(1, room / total).toFixed(3)})` }, drawn.join(''));
}
