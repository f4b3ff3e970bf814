import { actorName, isPlayer, PLAYERS, type Language, type Player, type TableView } from '@skatfall/engine/basics';
import { CARD } from '../cards/art.ts';
import { PLACES, type Place } from '../embedding/options.ts';
import { tag } from '../markup.ts';
import { WORDS } from '../words.ts';
import { gameLine, handLabels, roleLabels, scoreLine, skatLabels } from './describe.ts';
import { NARROW, WIDE, type Point } from './geometry.ts';
import { chips, chipsWidth, text, type Chip } from './labels.ts';
import { spritesOf, type Setting, type Sprite } from './sprites.ts';

export interface SceneOptions {
  lang: Language;
  bottom?: Player;
  show?: readonly Place[];
  narrow?: boolean;
}

/** The one drawing behind both the table on a page and its picture. */
export interface Scene {
  /** Where the drawing begins: zero, or above it. */
  top: number;
  width: number;
  height: number;
  /** SVG markup to lie under the cards, and over them. */
  under: string;
  over: string;
  sprites: Sprite[];
}

const PALE = '#c9e2d3';
const below = ({ x, y }: Point, distance: number): Point => ({ x, y: y + distance });

function felt({ geometry: { width, height, header } }: Setting, top: number): string {
  // Stacked ellipses light the middle. A gradient would need an id, which several tables on a page would share.
  const light = [0.49, 0.44, 0.39, 0.34, 0.29, 0.24].map((size) =>
    tag('ellipse', {
      cx: width / 2,
      cy: (height + header) / 2,
      rx: width * size,
      ry: (height - header) * size,
      fill: '#fff',
      opacity: 0.009,
    }),
  );
  const bar = tag('path', {
    d: `M0 ${top + header}V${top + 8}q0-8 8-8H${width - 8}q8 0 8 8V${top + header}z`,
    fill: '#143f2e',
  });
  return tag('rect', { y: top, width, height: height - top, rx: 8, fill: '#22664a' }) + light.join('') + bar;
}

/** Unseen areas on which a host can take a dropped card. */
function targets({ geometry, spotOf }: Setting): string {
  return PLACES.map((place) => {
    const { hand, width } = place === 'skat' ? { hand: geometry.skat, width: 96 } : spotOf(place);
    return tag('rect', {
      'data-place': place,
      x: hand.x - width / 2,
      y: hand.y - 55,
      width,
      height: 110,
      rx: 8,
      'fill-opacity': 0,
    });
  }).join('');
}

function header({ table, geometry: { narrow, width } }: Setting, lang: Language): string {
  const t = WORDS[lang];
  const [game, details] = gameLine(table, lang);
  const playing = table.game || table.tricksPlayed > 0;
  const title = narrow
    ? text(
        [game, details].filter(Boolean).join(' · '),
        { x: width / 2, y: playing ? 14 : 31 },
        { size: 14, weight: 700, room: width - 16 },
      )
    : text(game, { x: 14, y: details ? 15 : 22 }, { size: 16, weight: 700, anchor: 'start', room: 250 }) +
      text(details, { x: 14, y: 33 }, { size: 12, fill: PALE, anchor: 'start' });
  const scores = (['declarer', 'defenders'] as const).map((side, index) => {
    const point = narrow ? { x: 90 + index * 180, y: 34 } : { x: 368 + index * 180, y: 14 };
    const lying = table.tricksLying === side;
    const name = lying
      ? chips([{ text: `${t.side[side]}: ${t.lying}`, tone: 'alert', size: 10.5 }], point, 168)
      : text(t.side[side], point, { size: 12, fill: side === 'declarer' ? '#f3cf6b' : PALE });
    return name + text(scoreLine(table, side, lang), below(point, 17), { size: 13.5, weight: 600, room: 168 });
  });
  return title + (playing ? scores.join('') : '');
}

function seat({ table, spotOf }: Setting, player: Player, lang: Language): string {
  const { plate, hand, dropped, width, twoRows, scale } = spotOf(player);
  const { count } = table.hands[player];
  const name: Chip = {
    text: `${actorName(player, lang)} · ${count}`,
    tone: table.turn === player ? 'bright' : 'plain',
    size: 13,
  };
  const roles = roleLabels(table, player, lang);
  const plates = twoRows
    ? chips([name], plate, width) + chips(roles, below(plate, 22), width)
    : chips([name, ...roles], plate, width);
  const foot = CARD.height * scale * (twoRows && count > 6 ? 0.735 : 0.5) - 12;
  const fallen: Chip[] = table.hands[player].dropped?.length
    ? [{ text: WORDS[lang].dropped, tone: 'alert', size: 11 }]
    : [];
  return (
    plates + chips(handLabels(table, player, lang), below(hand, foot), width) + chips(fallen, below(dropped, 20), 80)
  );
}

function piles({ table, geometry: { skat, loose, pileScale } }: Setting, lang: Language): string {
  const t = WORDS[lang];
  const half = (CARD.height * pileScale) / 2;
  const name = (words: string, point: Point): string =>
    text(words, below(point, half + 12), { size: 12, fill: PALE, room: 84 });
  const { count, covered } = table.skat;
  const cloth = {
    x: skat.x - half * 1.25,
    y: skat.y - half * 0.1,
    width: half * 2.5,
    height: half * 1.15,
    rx: 4,
    fill: '#5d4630',
  };
  const outline = {
    x: skat.x - half * 0.65,
    y: skat.y - half,
    width: half * 1.3,
    height: half * 2,
    rx: 4,
    fill: '#000',
    opacity: 0.1,
  };
  return [
    covered ? tag('rect', cloth) : count === 0 ? tag('rect', outline) : '',
    name(count === 2 || count === 0 ? t.skat : `${t.skat} · ${count}`, skat),
    ...skatLabels(table, lang).map((label, index) => chips([label], below(skat, half - 14 - index * 22), 90)),
    table.loose.count > 0 ? name(`${t.loose} · ${table.loose.count}`, loose) : '',
  ].join('');
}

function speech({ table: { act, seats }, geometry, spotOf }: Setting, lang: Language): string {
  if (!act?.label) return '';
  const by = act.by === 'dealer' && seats === 3 ? 'rearhand' : act.by;
  const words = by && !isPlayer(by) ? `${actorName(by, lang)}: ${act.label}` : act.label;
  const chip: Chip = { text: act.irregular ? `${words}!` : words, tone: act.irregular ? 'alert' : 'bright', size: 13 };
  const room = Math.min(chipsWidth([chip]), geometry.width - 16);
  const { x, y } = isPlayer(by) ? spotOf(by).speech : geometry.middle;
  return chips([chip], { x: Math.max(room / 2 + 8, Math.min(x, geometry.width - room / 2 - 8)), y }, room);
}

export function sceneOf(table: TableView, { lang, bottom = 'forehand', show = PLACES, narrow }: SceneOptions): Scene {
  const geometry = narrow ? NARROW : WIDE;
  const position = (player: Player): number => (PLAYERS.indexOf(player) - PLAYERS.indexOf(bottom) + 3) % 3;
  const setting: Setting = { table, geometry, show, spotOf: (player) => geometry.spots[position(player)]! };
  const dealer = geometry.dealer[position('rearhand')]!;
  const fourth: Chip[] = table.seats === 4 ? [{ text: actorName('dealer', lang), tone: 'plain' }] : [];
  const top = fourth.length > 0 && dealer.y < geometry.header ? -26 : 0;
  return {
    top,
    width: geometry.width,
    height: geometry.height - top,
    under:
      felt(setting, top) + targets(setting) + tag('g', { transform: `translate(0 ${top})` }, header(setting, lang)),
    sprites: spritesOf(setting),
    over: [
      ...PLAYERS.map((player) => seat(setting, player, lang)),
      chips(fourth, dealer, 96),
      piles(setting, lang),
      speech(setting, lang),
    ].join(''),
  };
}
