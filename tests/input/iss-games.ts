import { DECK, legalCards, seededRandom, shuffled, winnerOf, type Card, type GameType } from '@skatfall/engine';

const CONTRACTS: Record<string, GameType> = { C: 'clubs', S: 'spades', H: 'hearts', D: 'diamonds', G: 'grand' };

/** The record of a legal game with pick-up and ten tricks, as the International Skat Server writes it. */
export function randomIssGame(id: number): string {
  const random = seededRandom(id);
  const pick = <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)]!;
  const deck = shuffled(DECK, random);
  const hands = [0, 10, 20].map((first) => deck.slice(first, first + 10));
  const declarer = pick([0, 1, 2]);
  const letter = pick(Object.keys(CONTRACTS));
  const twelve = shuffled([...hands[declarer]!, ...deck.slice(30)], random);
  hands[declarer] = twelve.slice(2);
  const moves = [
    `w ${deck.join('.')}`,
    ['1 18 0 y 1 p 2 p', '1 18 0 p 2 p', '1 p 2 18 0 p'][declarer],
    `${declarer} s w ${deck.slice(30).join('.')} ${declarer} ${[letter, ...twelve.slice(0, 2)].join('.')}`,
  ];
  for (let lead = 0; hands[0]!.length > 0;) {
    const trick: Card[] = [];
    for (const seat of [lead, (lead + 1) % 3, (lead + 2) % 3]) {
      const card = pick(legalCards(hands[seat]!, trick[0], CONTRACTS[letter]!));
      hands[seat] = hands[seat]!.filter((each) => each !== card);
      trick.push(card);
      moves.push(`${seat} ${card}`);
    }
    lead = (lead + winnerOf(trick, CONTRACTS[letter]!)) % 3;
  }
  const players = 'P0[a]P1[b]P2[c]R0[]R1[]R2[]';
  return `(;GM[Skat]PC[Test]CO[]SE[1]ID[${id}]DT[2020-01-02/03:04:05/UTC]${players}MV[${moves.join(' ')} ]R[unknown] ;)`;
}
