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
  const editions = [...document.querySelectorAll('fieldset')].find((field) => field.textContent.includes('ISkO 2022'));
  editions.querySelector('[type=radio]:not(:checked)').click();
})`;

async function kilobytes(scripts: string[]): Promise<number> {
  const bodies = await Promise.all(scripts.map(async (script) => (await fetch(script)).arrayBuffer()));
  return rounded(sum(bodies.map((body) => gzipSync(body).length)) / 1000);
}

async function firstLoad(browser: Browser, url: string, ready: string): Promise<string> {
  // A service worker would fetch the whole site behind the page.
  const page = await openPage(browser, { serviceWorkers: 'block' });
  const requested = new Set<string>();
  page.context().on('request', (request) => void (request.url().endsWith('.js') && requested.add(request.url())));
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.locator(ready).waitFor({ state: 'attached' });
  await page.context().close();
  const scripts = [...requested];
  const inWorker = await kilobytes(scripts.filter((script) => script.includes('/workers/')));
  return `${await kilobytes(scripts)} kB, of which ${inWorker} kB load in the Web Worker behind the drawn page`;
}

/** 400 kbit/s, and 400 ms for each round trip. */
const SLOW_LINE = { offline: false, latency: 400, downloadThroughput: 50_000, uploadThroughput: 50_000 };

/** Seconds until a new browser has painted the start page's text, and until it has its table. */
async function slowStart(browser: Browser, origin: string): Promise<{ text: number; table: number }> {
  const page = await openPage(browser, { serviceWorkers: 'block' });
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', SLOW_LINE);
  await page.goto(origin);
  const [text, table] = await page.evaluate<[number, number]>(
    "[performance.getEntriesByName('first-contentful-paint')[0].startTime, performance.getEntriesByType('resource').find(({ name }) => name.includes('/example/')).responseEnd]",
  );
  await page.context().close();
  return { text: text / 1000, table: table / 1000 };
}

async function editTimes(browser: Browser, origin: string): Promise<{ id: string; ms: number }[]> {
  const page = await openPage(browser);
  const times = [];
  for (const { id } of CASES.filter((_, index) => index % 8 === 0)) {
    await page.goto(`${origin}/editor?case=${id}`);
    await page.locator(RULED).waitFor({ timeout: 120_000 });
    await page.getByRole('tab').first().click();
    await page.evaluate(SWITCH_EDITION);
    times.push({ id, ms: await page.evaluate<number>(SWITCH_EDITION) });
  }
  return times.sort((a, b) => a.ms - b.ms);
}

export async function run(): Promise<void> {
  if (!executablePath) return;
  const [worker, browser] = await Promise.all([startWorker(), launchBrowser({ measuring: true })]);
  try {
    console.log('First load (target: under 200 kB): every script that a new browser requests, each file gzipped once.');
    const { id } = CASES[0]!;
    const loads = { '/': 'h1', [`/cases/${id}`]: 'h1', '/editor': 'h1', [`/editor?case=${id}`]: RULED };
    for (const [path, ready] of Object.entries(loads))
      console.log(`  ${path}: ${await firstLoad(browser, worker.url + path, ready)}`);

    console.log('\nThe start page at 400 kbit/s with 400 ms latency, by the clock, median of five new browsers.');
    const starts = [];
    while (starts.length < 5) starts.push(await slowStart(browser, worker.url));
    console.log(`  its text: ${rounded(median(starts.map(({ text }) => text)))} s (target: under 1.5)`);
    console.log(`  its table: ${rounded(median(starts.map(({ table }) => table)))} s`);

    console.log(
      '\nEdit to ruling: every eighth library case is loaded in Chromium, and its edition switched away and back.',
    );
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
