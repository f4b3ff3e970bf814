import { describe, expect, test } from 'vitest';
import { getText } from '../api/kit.ts';
import { executablePath } from '../support/browser.ts';
import { siteForSuite } from './kit.ts';

describe.skipIf(!executablePath)('the operator’s imprint and privacy notice', () => {
  const { worker, visit } = siteForSuite({
    vars: { IMPRINT_URL: 'https://example.org/impressum?a=1&b="2"', PRIVACY_URL: '/datenschutz.html' },
  });

  test('are linked from the editor, a case’s page and an error page', async () => {
    const page = await visit('/collections');
    await page.getByRole('contentinfo').getByRole('link', { name: 'Impressum' }).waitFor();
    expect(await page.getByRole('link', { name: 'Datenschutz' }).getAttribute('href')).toBe('/datenschutz.html');
    for (const path of ['/s/skge-284-2007-two-promises', '/s/none'])
      expect(await getText(worker, path)).toMatch(/b=&quot;2&quot;">Impressum.*datenschutz.html">Datenschutz/s);
  });
});
