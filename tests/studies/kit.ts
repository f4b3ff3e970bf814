import { readFileSync } from 'node:fs';
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { axeViolations, PHONE, sidewaysScroll } from '../support/browser.ts';

export async function downloaded(page: Page, button: Locator): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return readFileSync(await download.path(), 'utf8');
}

export async function choose(page: Page, button: Locator, files: Record<string, string>): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button.click()]);
  await chooser.setFiles(
    Object.entries(files).map(([name, text]) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) })),
  );
}

/** The words that would be on paper. */
export async function printed(page: Page): Promise<string> {
  await page.emulateMedia({ media: 'print' });
  const text = await page.locator('body').innerText();
  await page.emulateMedia({ media: 'screen' });
  return text;
}

/** Neither the page nor an open dialog scrolls sideways on a phone, and axe has no objection at either width. */
export async function expectAccessible(page: Page): Promise<void> {
  const size = page.viewportSize()!;
  expect(await axeViolations(page)).toEqual([]);
  await page.setViewportSize(PHONE.viewport);
  expect(await sidewaysScroll(page)).toBe(0);
  for (const dialog of await page.getByRole('dialog').all())
    expect(await dialog.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
  expect(await axeViolations(page)).toEqual([]);
  await page.setViewportSize(size);
}
