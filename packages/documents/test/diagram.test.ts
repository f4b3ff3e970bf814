import { parseXml } from '@rgrove/parse-xml';
import { checkScenario } from '@skatfall/engine';
import { diagramOf } from '@skatfall/viewer/diagram';
import { pngOf, screenPngOf } from '@skatfall/viewer/picture';
import { decode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { CLAIM, descendants, REVOKE, ruled, valueOf } from './kit.ts';

const altOf = (changes, options) => diagramOf(ruled(valueOf(checkScenario({ ...REVOKE, ...changes }))), options)?.alt;

describe('the cards that matter', () => {
  test('of a whole deal with a revoke are the declarer’s, the offender’s, the skat and the trick', () => {
    const alt = altOf({ events: [...REVOKE.events, { type: 'play', by: 'rearhand', card: 'C8' }] });
    expect(alt).toMatch(
      /im 1\. Stich\. Vorhand, Alleinspieler: .* Mittelhand: .*Kreuz-7.* Skat: .* 1\. Stich: Vorhand Kreuz-Ass, Mittelhand Herz-9\.$/,
    );
    expect(alt).not.toContain('Hinterhand');
  });

  test('of a claim are all hands, as they are then', () => {
    expect(altOf({ events: [{ type: 'show-cards', by: 'forehand' }] })).toContain('Hinterhand: Karo-Bube');
    expect(diagramOf(ruled(CLAIM)).alt).toMatch(
      /nach dem 4\. Stich\. .*50 Augen.* Mittelhand: Herz-10, Herz-9, Karo-Ass und 3 weitere\.$/,
    );
  });

  test('of a finished game are those that it began with, and the head says so', () => {
    expect(altOf({ events: [{ type: 'skip', to: 10, points: { declarer: 70 } }] })).toMatch(
      /vor dem 1\. Stich\. .*Ausspiel: Kreuz-Bube, Pik-Bube.* Skat: /,
    );
  });

  test('include those that either defender may hold, unless their hands are hidden', () => {
    const changes = { cards: { forehand: 'CA', defenders: 'CJ SJ' }, events: [] };
    expect(altOf(changes)).toContain('Bei den Gegenspielern: Kreuz-Bube, Pik-Bube.');
    expect(altOf(changes, { show: ['declarer'] })).not.toContain('Bube');
  });

  test('are none where no card is known', () => {
    expect(altOf({ cards: {}, events: [] })).toBeUndefined();
  });
});

test('names and a caption stay text, and stay within the column', () => {
  const words = `</text><b>&amp;\u000b ${'W'.repeat(80)}`;
  const { svg, width } = diagramOf(ruled({ ...REVOKE, players: { forehand: words } }), { caption: words, width: 1 });
  const lines = descendants(parseXml(svg), 'text').map(({ text }) => text);
  expect([width, descendants(parseXml(svg), 'b')]).toEqual([45, []]);
  expect(lines.join('').match(/W+$/)[0]).toHaveLength(80);
  // A W is 0.944 of the size wide.
  expect(Math.max(...lines.slice(-5).map((line) => line.split('W').length - 1)) * 8 * 0.944).toBeLessThan(
    (45 * 72) / 25.4,
  );
});

test.each(['tournament', 'german'])('a PNG in the %s deck states its 300 dpi, and grey has no colour', (deck) => {
  const coloured = ({ data }) => data.some((value, index) => index % 3 > 0 && value !== data[index - 1]);
  const bytes = pngOf(diagramOf(ruled(CLAIM), { deck, width: 58, caption: 'Herz ♥' }));
  const png = decode(bytes, { checkCrc: true });
  expect([png.width, png.resolution, coloured(png)]).toEqual([685, { x: 11811, y: 11811, unit: 1 }, true]);
  expect(coloured(decode(pngOf(diagramOf(ruled(CLAIM), { deck, width: 58, grey: true, caption: 'Herz ♥' }))))).toBe(
    false,
  );
});

test.each([
  ['a square off the grid', '<rect x="1.3" y="2.6" width="20" height="10"/>', 200],
  [
    'a turned and scaled square',
    '<g transform="translate(30 5)rotate(45)scale(2)"><path d="M0 0h10v10h-10z"/></g>',
    400,
  ],
  ['a circle', '<path d="M10 30a20 20 0 1 0 40 0a20 20 0 1 0-40 0"/>', Math.PI * 400],
  ['a frame', '<path d="M0 0h40v40h-40zM10 10v20h20v-20z"/>', 1200],
  ['crossing strokes', '<path d="M10 30h40M30 10v40" fill="none" stroke="#000" stroke-width="4"/>', 304 + 8 * Math.PI],
  ['what leaves the picture', '<rect x="-50" y="62" width="500" height="50"/>', 720],
])('the painter covers the area of %s', (_, content, area) => {
  const { data } = decode(screenPngOf({ svg: `<svg>${content}</svg>`, width: 25.4, height: 25.4 }));
  expect(data.reduce((sum, value) => sum + (255 - value) / 765, 0) / area).toBeCloseTo(1, 1);
});
