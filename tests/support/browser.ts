import { readFileSync } from 'node:fs';
import type Axe from 'axe-core';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { chromiumPath } from './needs.ts';

/** Use with `describe.skipIf(!executablePath)`. */
export const executablePath = chromiumPath();

export const DESKTOP = { viewport: { width: 1280, height: 800 } } satisfies BrowserContextOptions;
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true } satisfies BrowserContextOptions;

const NEEDLESS = [
  // Each new context would load the pages of an address bar that nobody sees, at more cost than most pages under test.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'PreloadTopChromeWebUI',
  'SpareRendererForSitePerProcess',
  // This list replaces Playwright's own. Of that, these keep its clicks and reloads reliable, and Chromium offline.
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'PaintHolding',
  'HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable',
  'ThirdPartyStoragePartitioning',
  'AimEnabled',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PreconnectToSearch',
];

/** A test leaves a page before V8's optimizing has paid off. */
const OPTIMIZE_LATE = '--js-flags=--invocation-count-for-maglev=10000 --invocation-count-for-turbofan=100000';

/** A Chromium that can reach loopback and nothing else. For `measuring`, it runs scripts as a user's does. */
export const launchBrowser = ({ measuring = false } = {}): Promise<Browser> =>
  chromium.launch({
    executablePath,
    // In the C locale, Chromium drops the name of a download that has an umlaut.
    env: { ...process.env, LC_ALL: 'C.UTF-8' },
    args: [
      '--disable-quic',
      '--no-proxy-server',
      '--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1',
      // Emulating a GPU costs far more than drawing without one.
      '--disable-gpu',
      `--disable-features=${NEEDLESS.join()}`,
      ...(measuring ? [] : [OPTIMIZE_LATE]),
    ],
  });

/** A German page with storage of its own. `page.context().close()` ends it. */
export async function openPage(browser: Browser, options: BrowserContextOptions = {}): Promise<Page> {
  // The service worker would fetch the whole site for each context.
  const usual = { locale: 'de-DE', reducedMotion: 'reduce', serviceWorkers: 'block', ...DESKTOP } as const;
  const context = await browser.newContext({ ...usual, ...options });
  return context.newPage();
}

/** In the page, once `AXE` has run there. */
declare const axe: typeof Axe;
const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

/** One line for each element that axe objects to, in the page or its frames. */
export async function axeViolations(page: Page): Promise<string[]> {
  for (const frame of page.frames()) {
    if (await frame.evaluate(() => 'axe' in globalThis)) continue;
    await frame.evaluate(`${AXE};axe.configure({ allowedOrigins: ['<unsafe_all_origins>'] })`);
  }
  return page.evaluate(async () => {
    const { violations } = await axe.run({ resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  });
}

/** How many pixels the page can be scrolled sideways. */
export const sidewaysScroll = (page: Page): Promise<number> =>
  page.evaluate('document.documentElement.scrollWidth - document.documentElement.clientWidth');

/** A list that, from now on, collects the addresses requested from any origin but the given ones. */
export function thirdPartyRequests(page: Page, ...ownOrigins: string[]): string[] {
  const foreign: string[] = [];
  page.context().on('request', (request) => {
    const url = new URL(request.url());
    if (/^(http|ws)/.test(url.protocol) && !ownOrigins.includes(url.origin)) foreign.push(url.href);
  });
  return foreign;
}

/** A list that, from now on, collects uncaught errors and breaches of the content security policy. */
export function pageErrors(page: Page): string[] {
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) errors.push(message.text());
  });
  return errors;
}
