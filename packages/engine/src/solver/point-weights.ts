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
  bothFollowTrump: [214, 3, 23],
  enemyPoints: [-3, -12, -10],
  enemyTrumps: [-18, 8, -6],
  enemyVoid: [-147, -195, -179],
  hasHigher: [-221, -141, -141],
  higherOut: [-70, 3, 25],
  lengthLost: [20, -35, -19],
  lostWhenPressed: [80, 110, 95],
  master: [186, -33, -51],
  othersPointsLost: [2, 8, 2],
  othersPointsWon: [16, 11, 13],
  pointsLost: [-10, 3, 1],
  pointsWon: [-7, 17, 25],
  secondDiscards: [-53, -1, -26],
  secondReplies: [-94, 36, -103],
  secondVoid: [-344, -25, -179],
  singleton: [-7, 73, 54],
  thirdDiscards: [-55, -27, 7],
  thirdReplies: [-94, -134, 43],
  thirdVoid: [-351, -195, 62],
  trumpLost: [-24, -37, -19],
  trumpWon: [-5, 26, -8],
  won: [40, 37, 23],
});

export const SECOND = bySeat({
  beats: [369, 45, -29],
  decides: [171, 128, 43],
  hasHigher: [45, -29, -19],
  master: [-205, -265, -94],
  masterPoints: [-19, -26, 30],
  pointsLost: [-19, -40, -10],
  pointsWon: [26, 44, 20],
  ruff: [31, -57, -33],
  ruffLength: [5, -33, -20],
  ruffPoints: [41, -11, 4],
  strength: [78, -100, -16],
  trickPoints: [18, 25, 11],
  trumpStrength: [-73, -65, -36],
  trumpWon: [12, -30, -3],
  unsure: [350, -105, 6],
  won: [326, 72, 82],
  wonWhenPressed: [235, 111, 98],
});

export const THIRD = bySeat({
  beats: [147, 26, -12],
  decides: [382, 174, 148],
  hasHigher: [88, -28, -33],
  master: [-155, -215, -249],
  masterPoints: [-40, -9, -23],
  pointsLost: [-34, -30, -36],
  pointsWon: [51, 29, 40],
  ruff: [-149, -28, -9],
  ruffLength: [-41, -41, -28],
  ruffPoints: [10, -3, -2],
  strength: [-21, -122, -87],
  trickPoints: [39, 21, 19],
  trumpStrength: [-75, -57, -55],
  trumpWon: [-12, -21, -49],
  unsure: [0, 0, 0],
  won: [147, 96, 147],
  wonWhenPressed: [160, 104, 211],
});

export const DISCARD = bySeat({
  base: [112, 87, 44],
  enemyVoid: [-66, 47, 26],
  higherOut: [131, 104, 85],
  length: [-73, -64, -53],
  lowerOut: [-45, -81, -40],
  master: [-129, -216, -303],
  pointsLost: [-10, -23, -17],
  pointsWon: [0, 41, 45],
  preparesRuff: [211, 170, 112],
  unguards: [-146, -261, -195],
});
