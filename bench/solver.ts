import { execSync } from 'node:child_process';
import { sumPoints } from '@skatfall/engine/basics';
import { exactValue, reaches } from '@skatfall/engine/solver';
import type { Deal } from '@skatfall/engine/solver/read';
import { sharedPath } from '../tests/support/needs.ts';
import type { BenchOptions } from './main.ts';
import { mean, median, rounded, sum, timed } from './measure.ts';
import { readSolvedPositions, type SolvedPosition } from './positions.ts';
import { dealAtRandom, reportLimits } from './solver-dealt.ts';

interface Run {
  deal: Deal;
  isWrong: boolean;
  ms: number;
  nodes?: number;
}

const AMPLE = 1e9;

export function run({ peer }: BenchOptions): void {
  console.log(
    'CPU time of the whole process, with empty tables for each position. Four nodes are one position searched.\n',
  );
  const path = sharedPath('solver/positions.jsonl');
  if (path) compare(readSolvedPositions(path), peer);
  report('Exact value of seeded random deals', dealAtRandom(200).map(solve));
  reportLimits();
}

function compare(positions: SolvedPosition[], peer?: string): void {
  const own = positions.map(solve);
  report('Exact value of the solved positions, from a cold start', own);
  const recorded = sum(positions.map(({ peerMs }) => peerMs));
  console.log(`${rounded(totalOf(own) / recorded)} times the ${Math.round(recorded)} ms recorded for skat-dds.\n`);
  report('Does the declarer reach 61?', positions.filter(({ position }) => position.game !== 'null').map(decide));
  if (!peer) return;

  const theirs = askPeer(peer, positions);
  report(`Exact value, by ${peer}`, theirs);
  console.log(`The peer takes ${rounded(totalOf(theirs) / totalOf(own))} times as long.\n`);
}

function solve(deal: Deal & { value?: number }): Run {
  const budget = { left: AMPLE };
  const { result, ms } = timed(() => exactValue(deal.position, deal.skat, budget));
  return { deal, isWrong: deal.value !== undefined && result !== deal.value, ms, nodes: AMPLE - budget.left };
}

function decide(deal: SolvedPosition): Run {
  const { position, skat, value } = deal;
  const budget = { left: AMPLE };
  const goal = { side: 'declarer', tries: [position.declarer], takesPoints: 61 - sumPoints(skat) } as const;
  const { result, ms } = timed(() => reaches(position, goal, budget));
  return { deal, isWrong: result !== value >= 61, ms, nodes: AMPLE - budget.left };
}

function askPeer(command: string, positions: SolvedPosition[]): Run[] {
  const input = positions.map(({ line }) => `${line}\n`).join('');
  const output = execSync(command, { input, encoding: 'utf8' }).split('\n');
  const answers = output.filter((line) => line.trim()).map((line) => JSON.parse(line) as Record<string, unknown>);
  return positions.map((deal) => {
    const answer = answers.find(({ id }) => id === deal.id);
    if (typeof answer?.ms !== 'number') throw new Error(`The peer gave no {"id", "value", "ms"} for ${deal.id}.`);
    return { deal, isWrong: answer.value !== deal.value, ms: answer.ms };
  });
}

const totalOf = (runs: Run[]): number => sum(runs.map(({ ms }) => ms));
const kindOf = ({ deal: { position } }: Run): string =>
  ['grand', 'null'].includes(position.game) ? position.game : 'suit';

function report(title: string, runs: Run[]): void {
  const groups = ['suit', 'grand', 'null', 'all']
    .map((kind) => [kind, runs.filter((each) => kind === 'all' || kindOf(each) === kind)] as const)
    .filter(([, group]) => group.length > 0);
  console.log(title);
  console.table(Object.fromEntries(groups.map(([kind, group]) => [kind, figuresOf(group)])));
  const wrong = runs.filter(({ isWrong }) => isWrong).map(({ deal }) => deal.id);
  if (wrong.length === 0) return;
  console.error(`Wrong answers: ${wrong.join(', ')}`);
  process.exitCode = 1;
}

function figuresOf(runs: Run[]): Record<string, number> {
  const times = runs.map(({ ms }) => ms);
  const nodes = sum(runs.map((each) => each.nodes ?? 0));
  return {
    positions: runs.length,
    'total ms': Math.round(sum(times)),
    'mean ms': rounded(mean(times)),
    'median ms': rounded(median(times)),
    'worst ms': rounded(Math.max(...times)),
    ...(nodes > 0 && { nodes, 'ns/node': Math.round((1e6 * sum(times)) / nodes) }),
  };
}
