export interface Point {
  x: number;
  y: number;
}

/** Where one player's things lie. */
export interface Spot {
  plate: Point;
  hand: Point;
  /** The room for the hand and its plate. */
  width: number;
  scale: number;
  /** A hand of more than six cards takes two rows, so that each card stays large enough for a finger. */
  twoRows: boolean;
  trick: Point;
  dropped: Point;
  speech: Point;
  /** The way to the middle of the table. */
  inward: 1 | -1;
}

export interface Geometry {
  narrow: boolean;
  width: number;
  height: number;
  header: number;
  /** Clockwise, from the bottom. */
  spots: [Spot, Spot, Spot];
  /** The fourth seat, when it follows each of the spots. At the top it has a row of its own, won by raising the header. */
  dealer: [Point, Point, Point];
  middle: Point;
  trickScale: number;
  skat: Point;
  loose: Point;
  pileScale: number;
}

const at = (x: number, y: number): Point => ({ x, y });

/** The upper right spot is the upper left one, mirrored. */
function withMirror(left: Spot, width: number): [Spot, Spot] {
  const flip = ({ x, y }: Point): Point => at(width - x, y);
  const { plate, hand, trick, dropped, speech } = left;
  // Only the left edge of a card names it, so a dropped one lies at the right end of either hand.
  const fallen = at(dropped.x + width - 2 * hand.x, dropped.y);
  return [
    left,
    { ...left, plate: flip(plate), hand: flip(hand), trick: flip(trick), dropped: fallen, speech: flip(speech) },
  ];
}

export const WIDE: Geometry = {
  narrow: false,
  width: 640,
  height: 480,
  header: 44,
  spots: [
    {
      plate: at(320, 461),
      hand: at(320, 393),
      width: 470,
      scale: 1.08,
      twoRows: false,
      trick: at(320, 274),
      dropped: at(450, 312),
      speech: at(320, 331),
      inward: -1,
    },
    ...withMirror(
      {
        plate: at(160, 66),
        hand: at(160, 126),
        width: 292,
        scale: 0.88,
        twoRows: false,
        trick: at(256, 238),
        dropped: at(282, 166),
        speech: at(150, 184),
        inward: 1,
      },
      640,
    ),
  ],
  dealer: [at(54, 324), at(320, 36), at(586, 324)],
  middle: at(320, 184),
  trickScale: 0.95,
  skat: at(90, 246),
  loose: at(530, 246),
  pileScale: 0.8,
};

export const NARROW: Geometry = {
  narrow: true,
  width: 360,
  height: 500,
  header: 62,
  spots: [
    {
      plate: at(180, 483),
      hand: at(180, 422),
      width: 344,
      scale: 0.95,
      twoRows: false,
      trick: at(180, 312),
      dropped: at(238, 358),
      speech: at(180, 364),
      inward: -1,
    },
    ...withMirror(
      {
        plate: at(90, 82),
        hand: at(90, 172),
        width: 166,
        scale: 0.82,
        twoRows: true,
        trick: at(125, 284),
        dropped: at(150, 212),
        speech: at(90, 236),
        inward: 1,
      },
      360,
    ),
  ],
  dealer: [at(52, 360), at(180, 54), at(308, 360)],
  middle: at(180, 240),
  trickScale: 0.82,
  skat: at(48, 290),
  loose: at(312, 290),
  pileScale: 0.68,
};
