// What each trait of a card adds to its score: for the declarer, the defender after him, and the defender before him.
// They were fitted to keep searches of random deals small. They decide the speed, never a result.

function bySeat<Trait extends string>(table: Record<Trait, [number, number, number]>): Record<Trait, number>[] {
  const rows = Object.entries<number[]>(table);
  const column = (seat: number): unknown => Object.fromEntries(rows.map(([trait, row]) => [trait, row[seat]]));
  return [0, 1, 2].map(column) as Record<Trait, number>[];
}

/** How many eighths of the points a side still needs. */
export const pressureOf = (wanted: number, total: number): number => ((8 * wanted) / total) | 0;

export const LEAD = bySeat({
  bothFollowTrump: [234, -14, 22],
  enemyPoints: [-2, -14, -12],
  enemyTrumps: [-18, 7, 0],
  enemyVoid: [-97, -193, -177],
  hasHigher: [-230, -162, -139],
  higherOut: [-66, 4, 31],
  lengthLost: [27, -36, -1],
  lostWhenPressed: [125, 88, 135],
  master: [179, -27, -24],
  othersPointsLost: [1, 11, 5],
  othersPointsWon: [13, 12, 19],
  pointsLost: [-1, 0, 3],
  pointsWon: [-6, 17, 25],
  secondDiscards: [-51, 1, -22],
  secondReplies: [-98, 39, -104],
  secondVoid: [-316, -41, -177],
  singleton: [-14, 59, 47],
  thirdDiscards: [-51, -28, 2],
  thirdReplies: [-100, -137, 33],
  thirdVoid: [-365, -193, 48],
  trumpLost: [-59, -27, -37],
  trumpWon: [5, 31, 23],
  won: [50, 35, 18],
});

export const SECOND = bySeat({
  beats: [363, 46, -3],
  decides: [142, 116, 51],
  hasHigher: [23, -21, -22],
  master: [-217, -282, -79],
  masterPoints: [-18, -25, 28],
  pointsLost: [-19, -39, -8],
  pointsWon: [21, 43, 20],
  ruff: [39, -56, -30],
  ruffLength: [9, -30, -19],
  ruffPoints: [41, -12, 3],
  strength: [83, -100, -28],
  trickPoints: [18, 25, 10],
  trumpStrength: [-82, -61, -40],
  trumpWon: [5, -36, -24],
  unsure: [333, -93, -27],
  won: [338, 42, 94],
  wonWhenPressed: [175, 105, 97],
});

export const THIRD = bySeat({
  beats: [117, 20, -49],
  decides: [401, 195, 159],
  hasHigher: [61, -19, -43],
  master: [-159, -192, -270],
  masterPoints: [-37, -8, -22],
  pointsLost: [-31, -30, -36],
  pointsWon: [48, 28, 42],
  ruff: [-168, -19, -12],
  ruffLength: [-57, -49, -26],
  ruffPoints: [8, -4, -4],
  strength: [-32, -133, -89],
  trickPoints: [43, 23, 21],
  trumpStrength: [-82, -63, -48],
  trumpWon: [-56, -25, -56],
  unsure: [0, 0, 0],
  won: [118, 72, 130],
  wonWhenPressed: [204, 88, 226],
});

export const DISCARD = bySeat({
  base: [126, 75, 41],
  enemyVoid: [-99, 41, 19],
  higherOut: [136, 104, 82],
  length: [-90, -68, -61],
  lowerOut: [-47, -78, -30],
  master: [-173, -222, -324],
  pointsLost: [-10, -18, -8],
  pointsWon: [0, 38, 43],
  preparesRuff: [188, 188, 135],
  unguards: [-179, -265, -206],
});
