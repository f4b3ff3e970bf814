import { CASES } from '@skatfall/cases';
import { LIMITS, readScenario, type Scenario } from '@skatfall/engine';
import { randomGame } from '@skatfall/engine/testing';
import { startWorker, type RunningWorker } from '../tests/support/worker.ts';
import { COSTLY_CLAIMS } from './costly-claims.ts';
import { median, rounded } from './measure.ts';

const AT_ONCE = 10;
const REQUESTS = 1000;

interface Job {
  kind: string;
  path: string;
  body: string;
  status: number;
}

const ruling = (kind: string, scenario: Scenario): Job => ({
  kind,
  path: '/api/v1/rulings',
  body: JSON.stringify(scenario),
  status: 200,
});

const BAD: Job[] = (
  [
    ['{"format": 1,', 400],
    ['{"format": 1, "cards": {"forehand": "CJ", "skat": "CJ"}, "events": []}', 422],
    [' '.repeat(LIMITS.bytes + 1), 413],
  ] as const
).map(([body, status]) => ({ kind: 'bad request', path: '/api/v1/rulings', body, status }));

const HARD: Job[] = Object.values(COSTLY_CLAIMS).map((text) => {
  const scenario = readScenario(text);
  if (!scenario.ok) throw new Error(scenario.error.message);
  return ruling('hard claim', scenario.value);
});

const game = (index: number): Job => ruling('regular game', randomGame(index));

function mixed(index: number): Job {
  const turn = Math.floor(index / 10);
  if (index % 100 === 50) return HARD[Math.floor(index / 100) % HARD.length]!;
  if (index % 10 === 1) return BAD[turn % BAD.length]!;
  if (index % 10 === 2) return ruling('library case', CASES[turn % CASES.length]!.scenario);
  if (index % 10 !== 3) return game(index);
  return {
    ...ruling('publication', { ...randomGame(index), title: `${index}` }),
    path: '/api/v1/scenarios',
    status: 201,
  };
}

async function load(worker: RunningWorker, name: string, jobs: Job[]): Promise<void> {
  const done: { job: Job; status: number; reply: string; ms: number }[] = [];
  const queue = jobs.values();
  const started = performance.now();
  const lane = async (): Promise<void> => {
    for (const job of queue) {
      const sent = performance.now();
      const response = await worker.fetch(job.path, { method: 'POST', body: job.body });
      done.push({ job, status: response.status, reply: await response.text(), ms: performance.now() - sent });
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, lane));
  const seconds = (performance.now() - started) / 1000;

  const published = done.filter(({ status }) => status === 201);
  let lost = 0;
  for (const { job, reply } of published) {
    const stored = await worker.fetch(`/api/v1/scenarios/${JSON.parse(reply).id}`);
    if (JSON.parse(await stored.text()).scenario?.title !== JSON.parse(job.body).title) lost++;
  }
  const wrong = done.filter(({ job, status }) => status !== job.status);
  const faults = done.filter(({ status }) => status >= 500).length;
  const rate = rounded(done.filter(({ status }) => status < 300).length / seconds);
  console.log(`${name}: ${rate} rulings a second; ${faults} 5xx; ${lost} of ${published.length} publications lost`);

  const rows = ['all', ...new Set(jobs.map(({ kind }) => kind))].map((kind) => {
    const times = done.filter(({ job }) => kind === 'all' || job.kind === kind).map(({ ms }) => ms);
    const p99 = times.sort((a, b) => a - b)[Math.ceil(times.length * 0.99) - 1]!;
    return [kind, { requests: times.length, 'median ms': rounded(median(times)), 'p99 ms': rounded(p99) }];
  });
  console.table(Object.fromEntries(rows));
  if (lost > 0) throw new Error(`${lost} publications were lost.`);
  if (wrong[0]) throw new Error(`${wrong.length} unexpected replies, such as ${wrong[0].status} ${wrong[0].reply}`);
}

export async function run(): Promise<void> {
  console.log(
    `${REQUESTS} requests, ${AT_ONCE} at a time, to one local workerd. Times are by the clock, and include waiting.`,
  );
  const worker = await startWorker();
  const indices = [...Array(REQUESTS).keys()];
  try {
    await load(worker, 'Regular games', indices.map(game));
    await load(worker, 'Mixed', indices.map(mixed));
  } finally {
    await worker.close();
  }
}
