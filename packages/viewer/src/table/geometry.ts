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
  /** The fourth seat, when it follows each of the spots. */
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
  return [
    left,
    { ...left, plate: flip(plate), hand: flip(hand), trick: flip(trick), dropped: flip(dropped), speech: flip(speech) },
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
      trick: at(320, 277),
      dropped: at(222, 292),
      speech: at(320, 333),
      inward: -1,
    },
    ...withMirror(
      {
        plate: at(160, 66),
        hand: at(160, 126),
        width: 292,
        scale: 0.88,
        twoRows: false,
        trick: at(283, 232),
        dropped: at(212, 214),
        speech: at(140, 184),
        inward: 1,
      },
      640,
    ),
  ],
  dealer: [at(62, 461), at(320, 66), at(578, 461)],
  middle: at(320, 184),
  trickScale: 0.95,
  skat: at(80, 258),
  loose: at(552, 258),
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
      trick: at(180, 321),
      dropped: at(250, 338),
      speech: at(180, 370),
      inward: -1,
    },
    ...withMirror(
      {
        plate: at(90, 82),
        hand: at(90, 172),
        width: 166,
        scale: 0.82,
        twoRows: true,
        trick: at(151, 283),
        dropped: at(104, 262),
        speech: at(90, 232),
        inward: 1,
      },
      360,
    ),
  ],
  dealer: [at(52, 364), at(180, 82), at(308, 364)],
  middle: at(180, 240),
  trickScale: 0.82,
  skat: at(48, 290),
  loose: at(312, 290),
  pileScale: 0.68,
};
