import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

export default defineConfig(
  globalIgnores([
    '.node/',
    '**/dist/',
    '**/build/',
    '**/generated/',
    '**/.svelte-kit/',
    '**/.wrangler/',
    '**/static/embed.js',
  ]),
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  // The editor is always served from the root of its site.
  { files: ['apps/editor/**'], rules: { 'svelte/no-navigation-without-resolve': 'off' } },
  {
    files: ['{apps,packages}/*/src/**/*.ts', 'bench/**/*.ts'],
    ignores: ['**/*.test.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
);
