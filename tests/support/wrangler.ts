import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { root } from './needs.ts';

/** Switches off everything for which wrangler would reach beyond this machine. */
export const OFFLINE = {
  WRANGLER_SEND_METRICS: 'false',
  WRANGLER_SEND_ERROR_REPORTS: 'false',
  WRANGLER_HIDE_BANNER: 'true',
  WRANGLER_NO_SKILLS_UPDATE_PROMPTS: 'true',
  CLOUDFLARE_CF_FETCH_ENABLED: 'false',
};

/** Runs wrangler in the checkout and gives what it printed. Rejects if it fails. */
export async function wrangler(...args: string[]): Promise<string> {
  const script = join(root, 'node_modules/wrangler/bin/wrangler.js');
  const env = { ...process.env, ...OFFLINE };
  return (await promisify(execFile)(process.execPath, [script, ...args], { cwd: root, env })).stdout;
}
