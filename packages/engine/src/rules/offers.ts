import { BudgetExceeded, SCENARIO_NODES, spend } from '../budget.ts';
import { othersOf } from '../cards/seat.ts';
import type { IncidentOf } from '../game/incidents.ts';
import { now } from '../game/state.ts';
import { acceptedClaim, testClaim } from './declarer-claims.ts';
import { explore, type Conclusion, type Hearing } from './hearing.ts';
import { isPlayable, type Proof } from './proving.ts';
import { neededToWin } from './questions.ts';
import { answersTo, type Reply } from './replies.ts';

type Showing = IncidentOf<'showing'>;

export type Prospect = 'holds' | 'fails' | 'depends' | 'sampled-holds' | 'sampled-fails' | 'untested';

/** It decides nothing, so it gets only a share of the work. */
const PROSPECT_NODES = SCENARIO_NODES / 5;

function prospectOf({ account, game }: Hearing, { before, claim = {}, event }: Showing): [Prospect, Proof['line']?] {
  const total = account.deals.budget;
  const granted = Math.min(PROSPECT_NODES, total.left / 2);
  const budget = { left: granted };
  try {
    const paths = explore(account, game, (hearing): Proof => {
      hearing.event = event;
      const needed = neededToWin(hearing);
      return needed ? testClaim(hearing, before, claim, needed, budget) : { holds: false };
    });
    const { holds, line } = paths[0]!.result;
    if (paths.some(({ result }) => result.holds !== holds)) return ['depends'];
    const sampled = paths.some(({ hearing }) => hearing.sampled);
    return [`${sampled ? 'sampled-' : ''}${holds ? 'holds' : 'fails'}`, line];
  } catch (error) {
    if (error instanceof BudgetExceeded) return ['untested'];
    throw error;
  } finally {
    spend(total, granted - Math.max(0, budget.left));
  }
}

/** One concession in words binds both defenders. Otherwise it takes the consent of each. */
function closingReply(replies: Reply[]): Reply | undefined {
  const players = replies.filter(({ by }) => by !== 'dealer');
  return replies.find(
    (reply) =>
      (reply.kind === 'giving-up' && reply.how === 'words') || (reply.by !== 'dealer' && reply.by !== players[0]?.by),
  );
}

/** Since 2018 a declarer who shows his cards only offers to end the game. */
export function offerToEnd(hearing: Hearing, incident: Showing): Conclusion | undefined {
  const { by, before, claim, playOn, resumed } = incident;
  const { account, game } = hearing;
  hearing.say('declarer-shows', (words) => words.claims.offer(by));
  if (isPlayable(hearing, before)) {
    const [prospect, line] = account.deals.remember(`prospect ${incident.id} ${now(before)}`, () =>
      prospectOf(hearing, incident),
    );
    hearing.say('declarer-shows', (words) => words.claims.prospect[prospect](), { line });
  }
  const replies = answersTo(hearing, incident);
  const closing = closingReply(replies);
  if (closing) {
    const conceded = closing.kind === 'giving-up' && closing.how === 'words';
    hearing.event = closing.event;
    hearing.say(conceded ? 'defenders-concede' : 'declarer-shows', ({ claims }) =>
      conceded ? claims.defenderConcedes(closing.by) : claims.bothAccept(),
    );
    return acceptedClaim(hearing, closing.before, claim ?? {}, false);
  }
  for (const reply of replies) {
    hearing.say('declarer-shows', (words) => words.claims.oneAccepts(reply.by, reply.kind === 'giving-up'), {
      event: reply.event,
    });
    if (playOn !== undefined && resumed === undefined && reply.kind === 'giving-up')
      hearing.order('take-cards-back', reply.by);
  }
  if (playOn !== undefined) return playOnOpen(hearing, incident);
  const waiting = othersOf(before.declarer!).filter((seat) => !replies.some((reply) => reply.by === seat));
  if (game.tricksPlayed > before.tricksPlayed)
    return hearing.say('declarer-shows', (words) => words.claims.playedOnAnyway());
  for (const type of ['accept', 'demand-play-on'] as const) for (const seat of waiting) hearing.offer(type, seat);
  return undefined;
}

export function keepShown(hearing: Hearing, { by, face }: Showing): undefined {
  if (by === 'dealer' || (face === 'down' && !hearing.game.hands[by].thrown)) return undefined;
  return hearing.order(face === 'up' ? 'cards-stay-open' : 'take-cards-back', by);
}

/** The defenders want the game played out, against the declarer's open hand. */
export function playOnOpen(hearing: Hearing, incident: Showing): undefined {
  const rule = hearing.game.edition === 2022 ? 'declarer-shows' : 'play-on';
  hearing.covered.add(incident.playOn);
  hearing.say(rule, (words) => words.claims.playOnOpen(), { event: incident.playOn });
  if (incident.resumed === undefined) hearing.order('play-on');
  return keepShown(hearing, incident);
}
