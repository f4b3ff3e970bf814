import type { GameName } from '../cards/contract.ts';
import { otherSide, type Side } from '../cards/seat.ts';
import { allAt } from '../deals/conditions.ts';
import { now, type Game } from '../game/state.ts';
import { sweepPossible } from '../proofs/index.ts';
import { findingOf, spaceAt } from './findings.ts';
import type { Hearing } from './hearing.ts';
import { playersOf } from './offence.ts';
import { prove } from './proving.ts';
import { matadorsIn, typeOf } from './questions.ts';

/** Whether some layout of the defenders' cards and some play, however helpful, gives the side every trick. */
export function schwarzPossible(hearing: Hearing, side: Side, game?: GameName): boolean {
  const type = typeOf(hearing, game);
  const at: Game = { ...(hearing.game.announced ?? hearing.game), leader: 'forehand', trick: [], taken: [] };
  const { budget, model } = hearing.deals;
  matadorsIn(hearing, type);
  const blocked = hearing.deals.glance.truthOf(allAt(['CJ'], playersOf(at, otherSide(side)), now(at))) === true;
  // After a misdeal with uncounted piles, only the club jack tells.
  const countable = model.tracing.sizes.length > 0;
  const possible =
    !blocked &&
    (!countable ||
      prove(
        hearing,
        `sweep ${side} ${type} ${now(at)}`,
        (value) => ({ type: 'schwarz-possible', game: type, value }),
        (deals) =>
          findingOf(sweepPossible(spaceAt(deals, at, budget, type), side, budget), deals, at, [at.declarer!, 'skat']),
        type,
      ).holds);
  if (!possible) hearing.say('schwarz-excluded', (words) => words.procedure.schwarzExcluded(side, blocked));
  return possible;
}
