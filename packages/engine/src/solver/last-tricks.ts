import { highest, lowest, playable, type Pack } from './pack.ts';
import { DECLARER, seatAfter, seatBefore } from './play.ts';

/** The seat that wins a trick of these cards, in playing order. */
function winnerOf({ above }: Pack, leader: number, first: number, second: number, third: number): number {
  if (above[first]! & (1 << second)) return above[second]! & (1 << third) ? seatBefore(leader) : seatAfter(leader);
  return above[first]! & (1 << third) ? seatBefore(leader) : leader;
}

/** The declarer's exact points from two tricks worth `total`. There are too few ways to play them to sort or store. */
export function lastTwoTricks(pack: Pack, hands: Int32Array, leader: number, need: number, total: number): number {
  const { points, suit, trumps } = pack;
  const firstHand = hands[leader]!;
  const secondHand = hands[seatAfter(leader)]!;
  const thirdHand = hands[seatBefore(leader)]!;
  const live = firstHand | secondHand | thirdHand;
  let best = leader === DECLARER ? 0 : total;
  for (let leads = firstHand; leads !== 0; leads &= leads - 1) {
    const first = lowest(leads);
    let afterFirst = leader === 2 ? 0 : total;
    for (let seconds = playable(secondHand, suit[first]!); seconds !== 0; seconds &= seconds - 1) {
      const second = lowest(seconds);
      let afterSecond = leader === 1 ? 0 : total;
      for (let thirds = playable(thirdHand, suit[first]!); thirds !== 0; thirds &= thirds - 1) {
        const third = lowest(thirds);
        const winner = winnerOf(pack, leader, first, second, third);
        const worth = points[first]! + points[second]! + points[third]!;
        const last = live ^ (1 << first) ^ (1 << second) ^ (1 << third);
        const lastTop = highest(last & (trumps | suit[highest(last & hands[winner]!)]!));
        const value = (winner === DECLARER ? worth : 0) + (hands[DECLARER]! & (1 << lastTop) ? total - worth : 0);
        afterSecond = leader === 1 ? Math.max(afterSecond, value) : Math.min(afterSecond, value);
      }
      afterFirst = leader === 2 ? Math.max(afterFirst, afterSecond) : Math.min(afterFirst, afterSecond);
    }
    best = leader === DECLARER ? Math.max(best, afterFirst) : Math.min(best, afterFirst);
    if (best >= need === (leader === DECLARER)) break;
  }
  return best;
}
