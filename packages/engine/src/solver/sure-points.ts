// Card points that a side gets for certain, seen at the start of a trick.
import { sizeOf } from '../cards/card-set.ts';
import { highest, masters, pointsIn, type Bits, type Pack } from './pack.ts';
import { DECLARER, seatAfter, seatBefore } from './play.ts';
import { cheapest, dearest } from './runs.ts';

/** The highest trumps go to the side that holds them, whenever they are played. */
export function topTrumpPoints(pack: Pack, hands: Int32Array, seat: number): number {
  const declarer = hands[DECLARER]! & pack.trumps;
  const defenders = (hands[1]! | hands[2]!) & pack.trumps;
  return pointsIn(pack, seat === DECLARER ? masters(declarer, defenders) : masters(defenders, declarer));
}

/** What the leader's side gets if he plays his winners at once, trumps first. */
export function cashablePoints(pack: Pack, hands: Int32Array, seat: number): number {
  const { trumps } = pack;
  const own = hands[seat]!;
  let second = hands[seatAfter(seat)]!;
  let third = hands[seatBefore(seat)]!;
  let taken = 0;
  for (let suits = own; suits !== 0;) {
    const suit = pack.suit[highest(suits)]!;
    suits &= ~suit;
    let winners = masters(own & suit, (second | third) & suit);
    if (winners === 0) continue;
    let rounds = 11;
    if (suit !== trumps) {
      if (second & trumps) rounds = sizeOf(second & suit);
      if (third & trumps) rounds = Math.min(rounds, sizeOf(third & suit));
    }
    for (; winners !== 0 && rounds > 0; rounds--) {
      const card = 1 << dearest(winners);
      const fromSecond = addedBy(second & suit, seat === 1);
      const fromThird = addedBy(third & suit, seat === 2);
      winners ^= card;
      second ^= fromSecond;
      third ^= fromThird;
      taken |= card | fromSecond | fromThird;
      if (((second | third) & suit) === 0 && (suit === trumps || ((second | third) & trumps) === 0)) {
        taken |= own & suit;
        break;
      }
    }
  }
  const defenders = (hands[1]! | hands[2]!) & trumps;
  const declarer = hands[DECLARER]! & trumps;
  return pointsIn(pack, taken | (seat === DECLARER ? 0 : masters(defenders, declarer)));
}

const addedBy = (cards: Bits, isPartner: boolean): Bits =>
  cards === 0 ? 0 : 1 << (isPartner ? dearest(cards) : cheapest(cards));
