import { isKnown, PLAYERS, UNKNOWN, type Player, type TableView } from '@skatfall/engine/basics';
import { CARD, cardArt, cardRect, type Picture } from '../cards/art.ts';
import type { Deck, Place } from '../embedding/options.ts';
import type { Geometry, Point, Spot } from './geometry.ts';
import { droppedPictures, handPictures, loosePictures, skatPictures } from './piles.ts';

/** One card on the table. */
export interface Sprite extends Point {
  /** The same at every step for a known card, so that it can be seen to move. */
  key: string;
  picture: Picture;
  scale: number;
  angle: number;
  ring?: 'irregular' | 'winner';
  place?: Player | 'skat';
}

export interface Setting {
  table: TableView;
  geometry: Geometry;
  spotOf: (player: Player) => Spot;
  show: readonly Place[];
}

/** Looks random, and is the same every time. From -1 to 1. */
const scatter = (index: number): number => Math.sin(index * 12.9 + 2);

function row(pictures: Picture[], name: string, { x, y }: Point, scale: number, room: number, widest = 0.72): Sprite[] {
  const width = CARD.width * scale;
  const gap = Math.min(width * widest, (room - width) / Math.max(1, pictures.length - 1));
  return pictures.map((picture, index) => ({
    key: picture !== 'back' && isKnown(picture) ? picture : name + index,
    picture,
    x: x + (index - (pictures.length - 1) / 2) * gap,
    y,
    scale,
    angle: 0,
  }));
}

const strewn = (sprites: Sprite[]): Sprite[] =>
  sprites.map((sprite, index) => ({ ...sprite, y: sprite.y + 4 * scatter(index + 5), angle: 13 * scatter(index) }));

function hand({ table, spotOf, show }: Setting, player: Player): Sprite[] {
  const { hand: centre, scale, width, twoRows, inward } = spotOf(player);
  const { thrown, pulled } = table.hands[player];
  const pictures = handPictures(table, player, show);
  // A card drawn forward lies on top of the others, so it comes last.
  if (pulled) pictures.splice(pictures.lastIndexOf(pulled), 1);
  if (pulled) pictures.push(pulled);
  const half = twoRows && pictures.length > 6 ? Math.ceil(pictures.length / 2) : 0;
  const room = thrown ? width - 16 : width;
  const shift = half && CARD.height * scale * 0.235;
  const sprites = [
    ...row(pictures.slice(0, half), `${player}-upper`, { ...centre, y: centre.y - shift }, scale, room),
    ...row(pictures.slice(half), player, { ...centre, y: centre.y + shift }, scale, room),
  ].map((sprite): Sprite => ({ ...sprite, place: player }));
  const drawn = pulled && sprites.at(-1);
  if (drawn) Object.assign(drawn, { y: drawn.y + inward * 20, ring: 'irregular' });
  return thrown ? strewn(sprites) : sprites;
}

function trick({ table, geometry, spotOf }: Setting): Sprite[] {
  return table.trick.flatMap(({ seat, card, irregular }, index) => {
    const { x, y } = spotOf(seat).trick;
    const earlier = table.trick.slice(0, index).filter((played) => played.seat === seat).length;
    const [sprite] = row(
      [card],
      `trick${index}-`,
      { x: x + earlier * 8, y: y + earlier * 30 },
      geometry.trickScale,
      Infinity,
    );
    const ring = irregular ? 'irregular' : table.trickWinner === seat ? 'winner' : undefined;
    return { ...sprite!, angle: Math.sign(x - geometry.width / 2) * 4, ring };
  });
}

function dropped({ table, geometry, spotOf }: Setting, player: Player): Sprite[] {
  const sprites = row(
    droppedPictures(table, player),
    `${player}-dropped`,
    spotOf(player).dropped,
    geometry.pileScale * 0.9,
    70,
  );
  return sprites.map((sprite) => ({ ...sprite, angle: -18, ring: 'irregular' }));
}

/** From the lowest card to the topmost. */
export function spritesOf(setting: Setting): Sprite[] {
  const { table, geometry, show } = setting;
  const { skat, loose, pileScale, narrow } = geometry;
  const room = narrow ? 80 : 130;
  const sprites = [
    ...row(skatPictures(table, show), 'skat', skat, pileScale, room).map((sprite): Sprite => ({
      ...sprite,
      place: 'skat',
    })),
    ...strewn(row(loosePictures(table, show), 'loose', loose, pileScale, room)),
    ...PLAYERS.flatMap((player) => hand(setting, player)),
    ...trick(setting),
    ...PLAYERS.flatMap((player) => dropped(setting, player)),
  ];
  // A playback file may have been edited by hand, and one key twice would stop the whole drawing.
  return sprites.map((sprite, index) =>
    sprites.findIndex(({ key }) => key === sprite.key) < index ? { ...sprite, key: UNKNOWN + index } : sprite,
  );
}

const RINGS = { irregular: '#ff5a4d', winner: '#f3cf6b' };

export const spriteArt = ({ picture, ring }: Sprite, deck: Deck): string =>
  cardRect(ring ? -3 : -1, { fill: ring ? RINGS[ring] : '#000', opacity: ring ? 1 : 0.18 }) + cardArt(picture, deck);
