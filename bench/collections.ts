import { CASES } from '@skatfall/cases';
import { bareEntry, COLLECTION_LIMITS, type Entry, type Note } from '@skatfall/studies';
import { executablePath, launchBrowser, openPage } from '../tests/support/browser.ts';
import { bindingsWith, startWorker, type RunningWorker } from '../tests/support/worker.ts';
import { median, rounded } from './measure.ts';

const RUNS = 5;
const SENTENCE = 'Nach dem vierten Stich kam es am Tisch zum Streit. ';

/** A library case with a letter, three comments and five votes. */
function entryAt(index: number): Entry {
  const stamp = (note: number): Pick<Note, 'id' | 'at' | 'by'> => ({
    id: `${index}-${note}`.padEnd(32, 'x'),
    at: '2026-10-12T18:00:00.000Z',
    by: `member-${note}`,
  });
  const log = Array.from({ length: 8 }, (_, note): Note =>
    note < 3
      ? { ...stamp(note), type: 'comment', text: SENTENCE.repeat(4) }
      : { ...stamp(note), type: 'vote', choice: 'for', revision: 1 },
  );
  const scenario = { ...CASES[index % CASES.length]!.scenario, title: `Anfrage ${index + 1}` };
  return { ...bareEntry(scenario, `case-${index}`, index + 1), enquiry: SENTENCE.repeat(20), log };
}

async function filled(worker: RunningWorker): Promise<{ id: string; token: string }> {
  async function post(path: string, body: object, token = ''): Promise<Response> {
    const init = { method: 'POST', body: JSON.stringify(body), headers: { Authorization: `Bearer ${token}` } };
    const response = await worker.fetch(`/api/v1/collections${path}`, init);
    if (!response.ok) throw new Error(await response.text());
    return response;
  }
  const { id, token } = JSON.parse(await (await post('', { title: 'Regelausschuss' })).text());
  const { cases, batch } = COLLECTION_LIMITS;
  for (let first = 0; first < cases; first += batch)
    await post(
      `/${id}/restorations`,
      { cases: Array.from({ length: batch }, (_, index) => entryAt(first + index)) },
      token,
    );
  return { id, token };
}

/** Runs the Worker's code against the same database, and adds up what D1 reports. */
async function rowsRead(worker: RunningWorker, path: string, headers: Record<string, string>): Promise<string> {
  // By its address, since the Worker is type-checked against workerd and not against Node.
  const { default: app } = await import(new URL('../apps/api/src/index.ts', import.meta.url).href);
  let rows = 0;
  const env = bindingsWith(worker, async (statements) => {
    const results = await worker.db.batch(statements);
    for (const { meta } of results) rows += meta.rows_read;
    return results;
  });
  const { status } = await app.request(path, { headers }, env);
  return `${rows} (status ${status})`;
}

async function openingTimes(url: string): Promise<number[]> {
  const browser = await launchBrowser({ measuring: true });
  try {
    const times = [];
    for (let run = 0; run < RUNS; run++) {
      const page = await openPage(browser);
      const start = performance.now();
      await page.goto(url, { waitUntil: 'commit' });
      await page.locator('tbody tr').last().waitFor();
      times.push(performance.now() - start);
      await page.context().close();
    }
    return times;
  } finally {
    await browser.close();
  }
}

export async function run(): Promise<void> {
  const worker = await startWorker();
  try {
    const { id, token } = await filled(worker);
    const [path, headers] = [`/api/v1/collections/${id}`, { Authorization: `Bearer ${token}` }];
    const text = await (await worker.fetch(path, { headers })).text();
    const { version, cases } = JSON.parse(text);
    console.log(`${cases.length} cases, each with a letter, 3 comments and 5 votes: ${rounded(text.length / 1e6)} MB.`);
    const poll = (since: number): Promise<string> =>
      rowsRead(worker, `${path}?since=${since}`, { ...headers, 'If-None-Match': `"${since}"` });
    console.log(
      `Rows read by a poll: unchanged ${await poll(version)} (target: 1); one case changed ${await poll(version - 1)}`,
    );
    if (!executablePath) return;
    const times = await openingTimes(`${worker.url}/collections?id=${id}#${token}`);
    console.log(`From a member's link to the table, by the clock, in a new Chromium profile each of ${RUNS} times:`);
    console.log(
      `  median ${rounded(median(times))} ms (target: under 2000); slowest ${rounded(Math.max(...times))} ms`,
    );
  } finally {
    await worker.close();
  }
}
