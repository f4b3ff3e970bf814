import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

export default defineConfig({
  // The styles travel in the script, which puts them into each element's shadow root.
  plugins: [
    svelte({ configFile: false, emitCss: false, compilerOptions: { css: 'injected', discloseVersion: false } }),
  ],
  build: {
    // The editor's build takes it from there, and the Worker serves it with the editor's other files.
    outDir: '../editor/static',
    emptyOutDir: false,
    // A classic script loads from any origin and from a sandboxed frame without CORS.
    lib: { entry: 'src/main.ts', formats: ['iife'], name: 'skatfall', fileName: () => 'embed.js' },
  },
});
