import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, test } from 'vitest';
import { expectUsable, siteForSuite } from '../site/kit.ts';
import { DESKTOP, executablePath, PHONE } from '../support/browser.ts';
import { root } from '../support/needs.ts';

const ROUTES = readdirSync(join(root, 'apps/editor/src/routes'), { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('+page.svelte') && !file.includes('['))
  .map((file) => new URL(dirname(file), 'http://site/').pathname);

const CASES = ['skge-284-2007-two-promises', 'skge-148-2008-wrong-skat', 'trainer-09-old-rules'];
const PATHS = [...ROUTES, ...CASES.map((id) => `/editor?case=${id}`), '/no-such-page'];

const DEVICES = {
  'desktop, light': { ...DESKTOP, colorScheme: 'light' },
  '360 px, dark': { ...PHONE, colorScheme: 'dark' },
} as const;

// Each visit also fails on an uncaught error, and on a request to any other origin.
describe.skipIf(!executablePath)('no page breaks a rule of axe, scrolls sideways or calls a third party', () => {
  const { visit } = siteForSuite();

  describe.for(Object.keys(DEVICES))('%s', (device) => {
    test.for(PATHS)('%s', async (path) => {
      const page = await visit(path, DEVICES[device]);
      await page.getByRole('heading', { level: 1 }).waitFor();
      await page.locator('[aria-busy=true]').waitFor({ state: 'detached' });
      await expectUsable(page);
    });
  });
});
