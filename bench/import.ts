import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { randomIssGame } from '../tests/input/iss-games.ts';
import { root } from '../tests/support/needs.ts';
import { rounded } from './measure.ts';

const SIZES = [1_000, 10_000, 100_000];
/** Smaller than the largest file, so that an import that kept its games would fail. */
const HEAP_MB = 32;
/** Left alone, V8 enlarges its space for short-lived objects up to a limit that differs by version. */
const YOUNG_MB = 8;

const REPORT = `process.on('exit', () => console.log(JSON.stringify(process.resourceUsage())))`;

function measure(games: number, folder: string): Record<string, number> {
  const [file, out] = [join(folder, `${games}.sgf`), join(folder, String(games))];
  for (let id = 1; id <= games; id++) appendFileSync(file, `${randomIssGame(id)}\n`);
  const caps = [`--max-old-space-size=${HEAP_MB}`, `--max-semi-space-size=${YOUNG_MB}`];
  const node = [...caps, '--import', `data:text/javascript,${REPORT}`];
  const command = [join(root, 'dist/skatfall.js'), 'import', file, '--out', out];
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, [...node, ...command], { encoding: 'utf8' });
  const seconds = (performance.now() - started) / 1000;
  if (status !== 0) throw new Error(`The import of ${games} games failed:\n${stderr}`);
  const usage: NodeJS.ResourceUsage = JSON.parse(stdout.trimEnd().split('\n').at(-1)!);
  return {
    games,
    'file (MB)': rounded(statSync(file).size / 1e6),
    'files written': readdirSync(out).length,
    seconds: rounded(seconds),
    'CPU seconds': rounded((usage.userCPUTime + usage.systemCPUTime) / 1e6),
    'peak memory (MB)': Math.round(usage.maxRSS / 1024),
  };
}

export function run(): void {
  console.log('`skatfall import` on seeded random games of ten tricks each, one process for each size.');
  console.log(
    `V8's old space is capped at ${HEAP_MB} MB and its semi-spaces at ${YOUNG_MB} MB. Memory is the peak resident size.`,
  );
  const folder = mkdtempSync(join(tmpdir(), 'skatfall-import-'));
  try {
    console.table(SIZES.map((games) => measure(games, folder)));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
