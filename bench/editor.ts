import { gzipSync } from 'node:zlib';
import { CASES } from '@skatfall/cases';
import { executablePath, launchBrowser, openPage } from '../tests/support/browser.ts';
import { startWorker } from '../tests/support/worker.ts';
import { median, rounded, sum } from './measure.ts';

type Browser = Awaited<ReturnType<typeof launchBrowser>>;

const RULED = '[data-result][aria-busy=false] .decision';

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

async function kilobytes(scripts: string[]): Promise<number> {
  const bodies = await Promise.all(scripts.map(async (script) => (await fetch(script)).arrayBuffer()));
  return rounded(sum(bodies.map((body) => gzipSync(body).length)) / 1000);
}

async function firstLoad(browser: Browser, url: string, ready: string): Promise<string> {
  const page = await openPage(browser);
  const requested = new Set<string>();
  page.context().on('request', (request) => void (request.url().endsWith('.js') && requested.add(request.url())));
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.locator(ready).waitFor({ state: 'attached' });
  await page.context().close();
  const scripts = [...requested];
  const inWorker = await kilobytes(scripts.filter((script) => script.includes('/workers/')));
  return `${await kilobytes(scripts)} kB, of which ${inWorker} kB load in the Web Worker behind the drawn page`;
}

async function editTimes(browser: Browser, origin: string): Promise<{ id: string; ms: number }[]> {
  const page = await openPage(browser);
  const times = [];
  for (const { id } of CASES) {
    await page.goto(`${origin}/editor?case=${id}`);
    await page.locator(RULED).waitFor({ timeout: 120_000 });
    await page.evaluate(SWITCH_EDITION);
    times.push({ id, ms: await page.evaluate<number>(SWITCH_EDITION) });
  }
  return times.sort((a, b) => a.ms - b.ms);
}

export async function run(): Promise<void> {
  if (!executablePath) return;
  const [worker, browser] = await Promise.all([startWorker(), launchBrowser()]);
  try {
    console.log('First load (target: under 200 kB): every script that a new browser requests, each file gzipped once.');
    const loads = { '/': 'h1', '/editor': 'h1', [`/editor?case=${CASES[0]!.id}`]: RULED };
    for (const [path, ready] of Object.entries(loads))
      console.log(`  ${path}: ${await firstLoad(browser, worker.url + path, ready)}`);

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
