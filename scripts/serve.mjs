// Serves the built editor and the API from one Worker, on loopback only. Further arguments go to `wrangler dev`.
import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const root = new URL('..', import.meta.url);
const wrangler = fileURLToPath(new URL('node_modules/wrangler/bin/wrangler.js', root));
const port = process.env.PORT || '8787';
// A free inspector port lets several servers run side by side.
const options = ['--ip', '127.0.0.1', '--port', port, '--inspector-port', '0', '--show-interactive-dev-session=false'];

const server = spawn(process.execPath, [wrangler, 'dev', ...options, ...process.argv.slice(2)], {
  cwd: root,
  stdio: 'inherit',
});
process.on('SIGINT', () => server.kill('SIGINT'));
process.on('SIGTERM', () => server.kill('SIGTERM'));
server.on('exit', (status) => process.exit(status ?? 0));
