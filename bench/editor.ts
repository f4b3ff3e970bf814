import { gzipSync } from 'node:zlib';
import { CASES } from '@skatfall/cases';
import { executablePath, launchBrowser, openPage } from '../tests/support/browser.ts';
import { startWorker } from '../tests/support/worker.ts';
import { median, rounded, sum } from './measure.ts';

type Browser = Awaited<ReturnType<typeof launchBrowser>>;

const SETTLED = '[data-result][aria-busy=false]';

/** Runs in the page: switches the edition, and gives the milliseconds until the new ruling is laid out. */
const SWITCH_EDITION = `new Promise((resolve) => {
  const result = document.querySelector('[data-result]');
  const start = performance.now();
  const observer = new MutationObserver(() => {
    if (result.ariaBusy === 'true') return;
    observer.disconnect();
    result.getBoundingClientRect();
    resolve(performance.now() - start);
  });
  observer.observe(result, { attributeFilter: ['aria-busy'] });
  document.querySelector('#ruling [type=radio]:not(:checked)').click();
})`;

async function scriptKilobytes(browser: Browser, url: string, ready: string): Promise<number> {
  const page = await openPage(browser);
  const scripts = new Set<string>();
  page.context().on('request', (request) => void (request.url().endsWith('.js') && scripts.add(request.url())));
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.locator(ready).waitFor({ state: 'attached' });
  await page.context().close();
  const bodies = await Promise.all([...scripts].map(async (script) => (await fetch(script)).arrayBuffer()));
  return rounded(sum(bodies.map((body) => gzipSync(body).length)) / 1000);
}

async function editTimes(browser: Browser, origin: string): Promise<{ id: string; ms: number }[]> {
  const page = await openPage(browser);
  const times = [];
  for (const { id } of CASES) {
    await page.goto(`${origin}/editor?case=${id}`);
    await page.locator(SETTLED).waitFor({ timeout: 120_000 });
    await page.evaluate(SWITCH_EDITION);
    times.push({ id, ms: await page.evaluate<number>(SWITCH_EDITION) });
  }
  return times.sort((a, b) => a.ms - b.ms);
}

export async function run(): Promise<void> {
  if (!executablePath) return;
  const [worker, browser] = await Promise.all([startWorker(), launchBrowser()]);
  try {
    console.log('First load: every script that a new browser requests, Web Workers included, each file gzipped once.');
    const loads = { '/': 'h1', '/editor': SETTLED, [`/editor?case=${CASES[0]!.id}`]: SETTLED };
    for (const [path, ready] of Object.entries(loads))
      console.log(`  ${path}: ${await scriptKilobytes(browser, worker.url + path, ready)} kB (target: under 200)`);

    console.log('\nEdit to ruling: each library case is loaded in Chromium, and its edition switched away and back.');
    console.log(
      'Timed by the clock from the second click until the new ruling is laid out, saving the draft included.',
    );
    const times = await editTimes(browser, worker.url);
    const [ninth, slowest] = [times[Math.floor(times.length * 0.9)]!, times.at(-1)!];
    console.log(
      `  median of ${times.length} cases: ${rounded(median(times.map(({ ms }) => ms)))} ms (target: under 50)`,
    );
    console.log(`  90th percentile: ${rounded(ninth.ms)} ms; slowest: ${rounded(slowest.ms)} ms (${slowest.id})`);
  } finally {
    await Promise.all([browser.close(), worker.close()]);
  }
}
