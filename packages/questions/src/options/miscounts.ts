import { scoreGame } from '@skatfall/engine';
import { contractOf, LEVELS, nameOf, type Statement } from '@skatfall/engine/basics';
import { isDecided } from '../truth.ts';
import { mayBeSchneider, scoreOf, type Mistake, type MistakeKind } from './mistake.ts';
import type { Reckoning } from './reckoning.ts';
import type { Situation } from './situation.ts';

type Miscount = [kind: MistakeKind, weight: number, change: Partial<Statement>];

const BASE_OF_ONE = { matadors: 'with 1', level: 'simple', bid: 0 } as const;

function ofLevel(situation: Situation): Miscount[] {
  const { key, reckoning, table, ruling } = situation;
  if (!key.level) return [];
  const [lower, higher] = [-1, 1].map((step) => LEVELS[LEVELS.indexOf(key.level!) + step]);
  const at = (level: Statement['level']): Partial<Statement> => ({
    level,
    score: key.score === undefined ? undefined : scoreOf(key.verdict, reckoning?.valueOf({ level })),
  });
  const loserHas = key.verdict === 'won' ? table.points.defenders : table.points.declarer;
  const offence = key.level === 'simple' && ruling.steps.some(({ rule }) => rule === 'undecided');
  const nearly = key.level === 'simple' ? loserHas === undefined || loserHas < 40 : (loserHas ?? 0) < 10;
  return [
    ...(higher
      ? [
          [
            offence ? 'schneider-awarded' : 'level-too-high',
            offence && mayBeSchneider(situation, key.verdict) ? 4 : nearly ? 2 : 0.2,
            at(higher),
          ] satisfies Miscount,
        ]
      : []),
    ...(lower ? [['level-missed', 4, at(lower)] satisfies Miscount] : []),
  ];
}

function ofValue({ key, table }: Situation, reckoning: Reckoning): Miscount[] {
  const { game, withoutSkat, overbid, valueOf } = reckoning;
  const contract = contractOf(game);
  const worth = (value: number | undefined): Partial<Statement> => ({ score: scoreOf(key.verdict, value) });
  const value = valueOf({});
  const found: (Miscount | false | undefined)[] = [
    withoutSkat && ['skat-forgotten', 12, worth(valueOf({ matadors: withoutSkat }))],
    overbid && ['bid-ignored', 6, worth(valueOf({ bid: 0 }))],
    overbid && ['bid-scored', 3, worth(table.bid)],
    contract.hand &&
      (contract.type === 'null' || game === `${contract.type} hand`) && [
        'hand-forgotten',
        1.5,
        worth(valueOf({ game: nameOf({ ...contract, hand: false }) })),
      ],
    contract.type === 'null' &&
      contract.ouvert && ['ouvert-forgotten', 1, worth(valueOf({ game: nameOf({ ...contract, ouvert: false }) }))],
    contract.type !== 'null' &&
      !overbid &&
      value !== undefined && [
        'game-forgotten',
        0.5,
        worth(value - valueOf({ ...BASE_OF_ONE, game: contract.type })! / 2),
      ],
  ];
  return found.filter((each) => Array.isArray(each));
}

/** A Null above its value is lost as another game, but often written down as the Null. */
function ofOverbidNull({ key, table, ruling }: Situation): Miscount[] {
  const rewritten = key.verdict === 'lost' && table.game?.startsWith('null') && !ruling.game?.startsWith('null');
  return rewritten
    ? [
        [
          'null-written',
          12,
          {
            game: table.game,
            level: undefined,
            options: undefined,
            score: scoreGame({ game: table.game!, bid: 0, level: 'simple', won: false }).score,
          },
        ],
      ]
    : [];
}

/** Answers with the right verdict and a wrong entry. */
export function miscounts(situation: Situation): Mistake[] {
  const { key, reckoning } = situation;
  if (!isDecided(key)) return [];
  const counted = key.score !== undefined;
  const found = [
    ...(counted && key.verdict === 'lost' ? [['not-doubled', 3, { score: key.score! / 2 }] satisfies Miscount] : []),
    ...ofLevel(situation),
    ...(counted && reckoning ? ofValue(situation, reckoning) : []),
    ...ofOverbidNull(situation),
  ];
  return found
    .map(([kind, weight, change]): Mistake => ({ kind, weight, statement: { ...key, ...change } }))
    .filter(({ statement }) => !counted || (statement.score !== undefined && statement.score !== key.score));
}
