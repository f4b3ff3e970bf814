import { readFileSync } from 'node:fs';
import type { Locator, Page } from 'playwright-core';

export const button = (scope: Page | Locator, name: string | RegExp) =>
  scope.getByRole('button', { name, exact: true });

export async function exported(page: Page, format: string) {
  const [download] = await Promise.all([
    page.waitForEvent('download', { timeout: 100_000 }),
    button(page, format).click(),
  ]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}
