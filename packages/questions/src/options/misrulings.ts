import { isPlayer, type Level, type Statement } from '@skatfall/engine/basics';
import { isDecided } from '../truth.ts';
import { mayBeSchneider, scoreOf, type Mistake } from './mistake.ts';
import type { Situation } from './situation.ts';

/** The game as ended for one side, in as much detail as the key would have. */
function ended({ key, table, reckoning }: Situation, verdict: 'won' | 'lost', level: Level = 'simple'): Statement {
  const decided = isDecided(key);
  const plain = !/null|schneider|schwarz|ouvert/.test(table.game ?? '');
  return {
    verdict,
    game: key.game,
    level: (decided ? key.level : plain) ? level : undefined,
    score: decided && key.score === undefined ? undefined : scoreOf(verdict, reckoning?.valueOf({ level })),
    options: decided ? key.options : undefined,
  };
}

function claimedLevel({ scenario: { events }, table }: Situation): Level | undefined {
  const claims = events.flatMap((event) =>
    'claim' in event && event.claim && event.by === table.declarer ? [event.claim] : [],
  );
  return claims.at(-1)?.level;
}

function ofEndedGame(situation: Situation): Mistake[] {
  const { key, stage, ruling, table, suspect, reckoning } = situation;
  const opposite = key.verdict === 'won' ? 'lost' : 'won';
  const regular = stage === 'finished' && !ruling.timeline.some(({ table }) => table.act?.irregular);
  const close = Math.abs((table.points.defenders ?? 60) - 60) <= 3 || reckoning?.overbid;
  const suspectWins = !regular && suspect?.side === (key.verdict === 'won' ? 'declarer' : 'defenders');
  const otherSide = suspectWins ? 6 : regular && !close ? 0.05 : key.verdict === 'won' ? 1.5 : 3;
  const claimed = key.verdict === 'lost' && key.level ? claimedLevel(situation) : undefined;
  const found: (Mistake | false | undefined)[] = [
    { kind: 'other-side', statement: ended(situation, opposite), weight: otherSide },
    claimed &&
      claimed !== 'simple' && { kind: 'claim-believed', statement: ended(situation, 'won', claimed), weight: 6 },
    // Otherwise the verdict that two options share would always be the right one.
    key.level &&
      !regular &&
      mayBeSchneider(situation, opposite) && {
        kind: 'other-side',
        statement: ended(situation, opposite, 'schneider'),
        weight: Math.min(otherSide, 1.8),
      },
    stage !== 'finished' && { kind: 'play-on', statement: { verdict: 'continue' }, weight: 4 },
  ];
  return found.filter((each) => typeof each === 'object');
}

function ofUnfinishedGame(situation: Situation): Mistake[] {
  const { table, suspect } = situation;
  if (!table.declarer || situation.stage === 'bidding') return [];
  const blamed = suspect?.side === 'declarer' ? 'lost' : 'won';
  const kind = 'ended';
  const harsher = ended(situation, blamed, 'schneider');
  return [
    { kind, statement: ended(situation, blamed), weight: 12 },
    ...(harsher.level && table.game && mayBeSchneider(situation, blamed)
      ? [{ kind, statement: harsher, weight: 2 } as const]
      : []),
    { kind, statement: ended(situation, blamed === 'won' ? 'lost' : 'won'), weight: 2 },
  ];
}

function ofBidding({ key, suspect, stage, table }: Situation): Mistake[] {
  if (isDecided(key)) return [];
  const goesOn: Statement =
    key.verdict === 'continue' ? key : { verdict: 'continue', barred: stage === 'bidding' ? [] : undefined };
  if (key.barred?.length) return [{ kind: 'not-barred', statement: { ...goesOn, barred: [] }, weight: 6 }];
  const restart: Partial<Statement> =
    key.verdict === 'passed-in' && !table.declarer ? { orders: ['restart-bidding'] } : {};
  const mayBeBarred = stage === 'bidding' && key.verdict !== 'passed-in' && suspect && isPlayer(suspect.seat);
  return [
    ...(key.verdict === 'continue'
      ? []
      : [{ kind: 'play-on', statement: { ...goesOn, ...restart }, weight: 6 } as const]),
    ...(mayBeBarred
      ? [{ kind: 'barred', statement: { ...goesOn, barred: [suspect.seat] }, weight: 4 } satisfies Mistake]
      : []),
  ];
}

/** Answers with another verdict, or other orders. Some may be true here; the caller sorts those out. */
export function misrulings(situation: Situation): Mistake[] {
  const { key, stage, scenario, ruling } = situation;
  const early = stage === 'bidding' || stage === 'announcing';
  const miscounted = scenario.events.some((event) =>
    event.type === 'discard'
      ? (event.cards?.length ?? event.count ?? 2) !== 2
      : ['wrong-count', 'move-cards', 'drop-card', 'expose-skat'].includes(event.type),
  );
  const mayPassIn = ruling.options.some(({ type }) => type === 'pass-in');
  return [
    ...(isDecided(key) ? ofEndedGame(situation) : ofUnfinishedGame(situation)),
    ...ofBidding(situation),
    {
      kind: 'redeal',
      statement: { verdict: 'redeal' },
      weight: miscounted || stage === 'bidding' ? 6 : early ? 1.5 : stage === 'playing' ? 0.3 : 0.01,
    },
    {
      kind: 'passed-in',
      statement: { verdict: 'passed-in' },
      weight: !early || mayPassIn ? 0.001 : scenario.events.some(({ type }) => type === 'pass-in') ? 8 : 1,
    },
  ];
}
