// Runs on Node 20: finds a Node that the tools accept, installs with the pinned pnpm, then runs a script.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const TOOL_NODE = 24;

// npm runs `prepare` to pack, and to install from git. pnpm runs it after every install, the one below included.
const packing = process.env.npm_lifecycle_event === 'prepare';
if (packing && process.env.npm_config_user_agent?.startsWith('pnpm')) process.exit(0);

/** @type {NodeJS.ProcessEnv} */
const env = {
  DO_NOT_TRACK: '1',
  WRANGLER_SEND_METRICS: 'false',
  WRANGLER_SEND_ERROR_REPORTS: 'false',
  WRANGLER_HIDE_BANNER: 'true',
  WRANGLER_NO_SKILLS_UPDATE_PROMPTS: 'true',
  CLOUDFLARE_CF_FETCH_ENABLED: 'false',
  ...process.env,
  // npm hands its own flags down, and these would keep npx from fetching pnpm.
  npm_config_global: 'false',
  npm_config_dry_run: 'false',
};

/**
 * The build must keep out of the standard output of `npm pack --json`.
 * @type {(command: string, args: string[], stdio?: import('node:child_process').StdioOptions) => number}
 */
const run = (command, args, stdio = packing ? ['ignore', 2, 2] : 'inherit') =>
  spawnSync(command, args, { cwd: root, stdio, env, shell: process.platform === 'win32' }).status ?? 1;

/**
 * Puts a new enough Node on the PATH, or names the npm package that has to supply it.
 * @returns {string[]} further arguments for npx
 */
function chooseNode() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  // The package itself builds on Node 20.
  if (packing || major >= TOOL_NODE || (major === 22 && minor >= 19)) return [];
  const prefix = join(root, '.node');
  const bin = join(prefix, 'bin');
  if (!existsSync(join(bin, 'node')) && run('micromamba', ['--version'], 'ignore') === 0) {
    run('micromamba', ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', `nodejs=${TOOL_NODE}`]);
  }
  if (existsSync(join(bin, 'node'))) {
    env.PATH = bin + delimiter + env.PATH;
    return [];
  }
  console.error(`The build tools need Node 22.19 or later. Using the npm package "node", a third party's repackaging.`);
  return ['--package', `node@${TOOL_NODE}`];
}

const pnpm = ['--yes', ...chooseNode(), '--package', packageManager, '--', 'pnpm'];
// After `npm install`, node_modules is in npm's layout, and pnpm would ask before replacing it.
const install = ['install', '--frozen-lockfile', '--config.confirm-modules-purge=false'];
process.exit(run('npx', [...pnpm, ...install]) || run('npx', [...pnpm, 'run', ...process.argv.slice(2)]));
