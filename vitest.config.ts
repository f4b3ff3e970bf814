import { fileURLToPath } from 'node:url';
import { defaultExclude, defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Files that share a process load the engine, wrangler and Playwright once, and keep their compiled code.
    isolate: false,
    // Vite's runner reaches each import through a getter, which slows the engine's tests by a third.
    experimental: { viteModuleRunner: false, nodeLoader: false },
    execArgv: ['--import', '@oxc-node/core/register'],
    unstubGlobals: true,
    // A system test runs workerd and often Chromium beside its own process.
    maxWorkers: 2,
    include: ['{apps,packages}/*/{src,test}/**/*.test.ts', 'tests/**/*.test.ts'],
    exclude: [...defaultExclude, 'tests/platforms/**'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
    // Spares each start of the command line the compiling of its bundle.
    env: { NODE_COMPILE_CACHE: fileURLToPath(new URL('node_modules/.cache/node', import.meta.url)) },
  },
});
