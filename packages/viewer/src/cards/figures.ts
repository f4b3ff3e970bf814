import { BLACK, GOLD, path } from './suits.ts';

export type Figure = 'king' | 'queen' | 'jack' | 'ober';

const SKIN = '#f8dcc0';
const line = (d: string, fill: string): string => path(d, fill, BLACK, 0.5);

const hair = (colour: string, length: number): string =>
  line(`M-7-21q-3 ${length / 2} -1.5 ${length}h17q1.5 -${length / 2} -1.5 -${length}z`, colour);

const FACE =
  line('M-5.5-22v6a5.5 6 0 0 0 11 0v-6z', SKIN) +
  path('M-2.8-17.5h1.2m3.2 0h1.2M-1.4-13.2q1.4.9 2.8 0', 'none', BLACK, 0.9);

/** The upper half of a double-headed figure, standing on the origin. */
export function figureArt(figure: Figure, robe: string): string {
  const body = line('M-14 0q0-9 9-10.5h10Q14-9 14 0z', robe) + path('M-6-10.5 0-3 6-10.5', '#fff', GOLD, 1.4);
  const heads: Record<Figure, string> = {
    king:
      hair('#d9d6cf', 10) +
      FACE +
      line('M-5.5-15q2 3 5.5 2.8 3.5.2 5.5-2.8Q5.5-8 0-5.5-5.5-8-5.5-15z', '#d9d6cf') +
      line('M-6.5-21-8.5-30-4-26 0-32 4-26 8.5-30 6.5-21z', GOLD),
    queen:
      hair('#b9772b', 13) +
      FACE +
      line('M-7-20q0-6 7-6t7 6q-5 0-7-3-2 3-7 3z', '#b9772b') +
      line('M-4.5-25-5-29-2-27.5 0-31 2-27.5 5-29 4.5-25z', GOLD),
    jack:
      hair('#6b4423', 8) +
      FACE +
      line('M2-26q2-6 10-6-2 6-10 6z', GOLD) +
      line('M-6.5-21q-5-3 0-5.5 8-3 14 .5 3 3-1 5z', robe),
    ober: hair('#6b4423', 8) + FACE + line('M-5.5-23-4.5-31h9l1 8z', robe) + line('M-10-21q10-6 20 0z', GOLD),
  };
  return body + heads[figure];
}
