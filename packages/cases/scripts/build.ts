// Turns the YAML files into modules, so that no browser or Worker has to parse the library.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readLibrary } from './read-library.ts';

const root = join(import.meta.dirname, '..');

function writeModule(file: string, name: string, type: string, entries: unknown[]): void {
  const lines = entries.map((entry) => `  ${JSON.stringify(entry)},\n`).join('');
  mkdirSync(join(root, 'generated'), { recursive: true });
  writeFileSync(
    join(root, 'generated', file),
    `import type { ${type} } from '../src/types.ts';\n\nexport const ${name}: ${type}[] = [\n${lines}];\n`,
  );
}

const cases = readLibrary(join(root, 'library'));
writeModule('library.ts', 'LIBRARY', 'Case', cases);
