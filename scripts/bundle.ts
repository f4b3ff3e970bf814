import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type BuildOptions } from 'esbuild';

export const root = fileURLToPath(new URL('..', import.meta.url));

export function writeToDist(name: string, text: string, mode?: number): void {
  mkdirSync(join(root, 'dist'), { recursive: true });
  writeFileSync(join(root, 'dist', name), text, { mode });
}

function noticeOf(folder: string): string {
  const { name, version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  if (!file) throw new Error(`${name} is bundled, but has no licence file to pass on.`);
  return `${name} ${version}\n\n${readFileSync(join(folder, file), 'utf8').trim()}\n`;
}

/** Writes one self-contained module to dist. The licences of the packages in it ask for their notices to go along. */
export async function bundle(entry: string, name: string, options: BuildOptions): Promise<void> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: [entry],
    bundle: true,
    format: 'esm',
    target: 'node20',
    charset: 'utf8',
    minifySyntax: true,
    ...options,
    metafile: true,
    write: false,
  });
  const inputs = Object.keys(Object.values(metafile.outputs)[0]!.inputs);
  const folders = new Set(inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []));
  const notices = [...folders].sort().map((folder) => noticeOf(join(root, folder)));
  const code = outputFiles[0]!.text;
  const closing = notices.length > 0 ? `\n/*! This file includes:\n\n${notices.join('\n---\n\n')}*/\n` : '';
  writeToDist(name, code + closing, code.startsWith('#!') ? 0o755 : undefined);
}
