// What each trait of a card adds to its score: for the declarer, the defender after him, and the defender before him.
// They were fitted to keep searches of random deals small. They decide the speed, never a result.

function bySeat<Trait extends string>(table: Record<Trait, [number, number, number]>): Record<Trait, number>[] {
  const rows = Object.entries<number[]>(table);
  const column = (seat: number): unknown => Object.fromEntries(rows.map(([trait, row]) => [trait, row[seat]]));
  return [0, 1, 2].map(column) as Record<Trait, number>[];
}

export const LEAD = bySeat({
  won: [-34, 10, -45],
  surelyLost: [14, 35, -39],
  wonByPartner: [0, -73, -25],
  decides: [51, 82, 150],
  pointsWon: [-8, 8, 14],
  pointsLost: [3, 7, 6],
  othersPointsWon: [2, 9, 9],
  othersPointsLost: [0, 8, 4],
  lostWhenPressed: [95, -30, 26],
  trumpWon: [-45, -4, 7],
  trumpLost: [-80, 21, -8],
  trumpInVain: [-49, -110, -73],
  bothFollowTrump: [163, -11, -43],
  trumpLead: [4, 6, 27],
  enemyTrumps: [-15, 15, 5],
  ruffed: [-40, -49, 14],
  secondDiscards: [-191, 17, -283],
  thirdDiscards: [-218, -225, 110],
  secondReplies: [-21, 35, -95],
  thirdReplies: [-23, -112, 37],
  lengthWon: [7, 16, 15],
  lengthLost: [3, -23, -11],
  singleton: [-43, 37, 57],
  master: [75, 3, -9],
  higherOut: [-37, 21, 24],
  promotes: [-105, -133, -34],
  runLength: [-5, -5, 22],
  suitPoints: [0, -3, -6],
});

export const SECOND = bySeat({
  won: [28, 29, 18],
  unsure: [151, -108, -27],
  decides: [0, -13, 0],
  beats: [98, 29, 15],
  trickPoints: [15, 9, 8],
  pointsWon: [5, 18, 7],
  pointsLost: [-2, -17, 4],
  ruff: [16, -2, -31],
  ruffPoints: [13, -12, -9],
  strength: [33, -6, -40],
  trumpStrength: [-31, -13, -12],
  master: [-129, -209, -85],
  masterPoints: [-6, -11, 10],
});

export const THIRD = bySeat({
  won: [26, -41, -61],
  unsure: [0, 0, 0],
  decides: [0, 0, 0],
  beats: [10, -14, -38],
  trickPoints: [14, 13, 21],
  pointsWon: [16, 9, 18],
  pointsLost: [-10, -10, -16],
  ruff: [-131, -109, -17],
  ruffPoints: [-1, 3, -7],
  strength: [-8, -42, -43],
  trumpStrength: [-33, -42, -4],
  master: [-148, -91, -158],
  masterPoints: [-9, 0, -7],
});

export const DISCARD = bySeat({
  pointsWon: [0, 16, 22],
  pointsLost: [7, -13, 4],
  length: [-29, -50, -43],
  voids: [46, 64, 56],
  unguards: [-57, -214, -132],
  notTheirSuit: [2, 38, 34],
  partnerVoid: [0, -30, 23],
  higherOut: [31, 92, 50],
  lowerOut: [-28, -40, 3],
  master: [-112, -120, -252],
  masterPoints: [-5, 5, 4],
  topOfSuit: [5, 42, 37],
  base: [111, 99, 46],
});
