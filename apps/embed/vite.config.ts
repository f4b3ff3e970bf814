import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin } from 'vite';

/** The embed never hydrates, but the bundler drops that code (1.6 kB gzipped) only if Svelte's flag is a constant. */
const withoutHydration: Plugin = {
  name: 'without-hydration',
  transform: {
    filter: { id: /svelte\/src\/internal\/client\/dom\/hydration\.js$/ },
    handler: (code) =>
      code.replace('let hydrating = false', 'const hydrating = false').replace('\thydrating = value;', ''),
  },
};

export default defineConfig({
  plugins: [
    withoutHydration,
    svelte({
      configFile: false,
      // The styles travel in the script, which puts them into each element's shadow root.
      emitCss: false,
      compilerOptions: { css: 'injected', cssHash: ({ name }) => `_${name}`, discloseVersion: false },
    }),
  ],
  build: {
    // The editor's build takes it from there, and the Worker serves it with the editor's other files.
    outDir: '../editor/static',
    emptyOutDir: false,
    // A classic script loads from any origin and from a sandboxed frame without CORS.
    lib: { entry: 'src/main.ts', formats: ['iife'], name: 'skatfall', fileName: () => 'embed.js' },
  },
});
