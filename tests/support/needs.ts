import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** Says that tests are skipped for want of `what`. In CI that is a failure. */
function missing(what: string): undefined {
  if (process.env.CI) throw new Error(`${what} is missing, and CI may not skip tests.`);
  process.stderr.write(`SKIPPED: the tests that need ${what}.\n`);
  return undefined;
}

/** A path in the folder of reference material beside the checkout. Use with `describe.skipIf(!path)`. */
export function sharedPath(path: string): string | undefined {
  const full = join(root, '..', 'shared', path);
  return existsSync(full) ? full : missing(`../shared/${path}`);
}

export function chromiumPath(): string | undefined {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((dir) => names.map((name) => join(dir, name)));
  return process.env.CHROMIUM_PATH || onPath.find(existsSync) || missing('Chromium (on the PATH or in CHROMIUM_PATH)');
}
