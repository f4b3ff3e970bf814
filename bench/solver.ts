import { execSync } from 'node:child_process';
import { sumPoints } from '@skatfall/engine/basics';
import { exactValue, reaches } from '@skatfall/engine/solver';
import { sharedPath } from '../tests/support/needs.ts';
import type { BenchOptions } from './main.ts';
import { mean, median, rounded, sum, timed } from './measure.ts';
import { readSolvedPositions, type SolvedPosition } from './positions.ts';

interface Run {
  solved: SolvedPosition;
  right: boolean;
  ms: number;
  nodes?: number;
}

const AMPLE = 1e9;

export function run({ peer }: BenchOptions): void {
  const path = sharedPath('solver/positions.jsonl');
  if (!path) return;
  const positions = readSolvedPositions(path);

  const own = positions.map(solve);
  report('Exact value, from a cold start, with an empty table for each position', own);
  const recorded = sum(positions.map(({ peerMs }) => peerMs));
  console.log(`${rounded(totalOf(own) / recorded)} times the ${Math.round(recorded)} ms recorded for skat-dds.\n`);
  report('Does the declarer reach 61?', positions.filter(({ position }) => position.game !== 'null').map(decide));
  if (!peer) return;

  const theirs = askPeer(peer, positions);
  report(`Exact value, by ${peer}`, theirs);
  console.log(`The peer takes ${rounded(totalOf(theirs) / totalOf(own))} times as long.`);
}

function solve(solved: SolvedPosition): Run {
  const budget = { left: AMPLE };
  const { result, ms } = timed(() => exactValue(solved.position, solved.skat, budget));
  return { solved, right: result === solved.value, ms, nodes: AMPLE - budget.left };
}

function decide(solved: SolvedPosition): Run {
  const { position, skat, value } = solved;
  const budget = { left: AMPLE };
  const goal = { side: 'declarer', tries: [position.declarer], takesPoints: 61 - sumPoints(skat) } as const;
  const { result, ms } = timed(() => reaches(position, goal, budget));
  return { solved, right: result === value >= 61, ms, nodes: AMPLE - budget.left };
}

function askPeer(command: string, positions: SolvedPosition[]): Run[] {
  const input = positions.map(({ line }) => `${line}\n`).join('');
  const output = execSync(command, { input, encoding: 'utf8' }).split('\n');
  const answers = output.filter((line) => line.trim()).map((line) => JSON.parse(line) as Record<string, unknown>);
  return positions.map((solved) => {
    const answer = answers.find(({ id }) => id === solved.id);
    if (typeof answer?.ms !== 'number') throw new Error(`The peer gave no {"id", "value", "ms"} for ${solved.id}.`);
    return { solved, right: answer.value === solved.value, ms: answer.ms };
  });
}

const totalOf = (runs: Run[]): number => sum(runs.map(({ ms }) => ms));
const kindOf = ({ solved: { position } }: Run): string =>
  ['grand', 'null'].includes(position.game) ? position.game : 'suit';

function report(title: string, runs: Run[]): void {
  const groups = ['suit', 'grand', 'null', 'all']
    .map((kind) => [kind, runs.filter((each) => kind === 'all' || kindOf(each) === kind)] as const)
    .filter(([, group]) => group.length > 0);
  console.log(title);
  console.table(Object.fromEntries(groups.map(([kind, group]) => [kind, figuresOf(group)])));
  const wrong = runs.filter(({ right }) => !right).map(({ solved }) => solved.id);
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
