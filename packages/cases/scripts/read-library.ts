import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readScenario } from '@skatfall/engine';
import { GROUP_KINDS, type Case, type GroupKind } from '../src/types.ts';

function readCase(folder: string, group: string, file: string): Case {
  const path = join(folder, group, file);
  const read = readScenario(readFileSync(path, 'utf8'), { lang: 'en' });
  if (!read.ok) throw new Error(`${path}:${read.error.line}: ${read.error.message}`);
  return { id: basename(file, '.yaml'), group, scenario: read.value };
}

/** By kind, then decisions by year and number, and all others by name. */
function placeOf(group: string): string {
  const kind = GROUP_KINDS.indexOf(group.split('-')[0] as GroupKind);
  if (kind < 0) throw new Error(`The folder ${group} must start with one of: ${GROUP_KINDS.join(', ')}.`);
  return `${kind} ${group.replace(/(\d+)-(\d{4})$/, '$2-$1')}`;
}

/** The published case, then the court's variants, then ours. */
const distanceOf = ({ scenario: { provenance } }: Case): number =>
  provenance?.variant ? (provenance.outcome === 'court' ? 1 : 2) : 0;

const visibleIn = (folder: string): string[] =>
  readdirSync(folder)
    .filter((name) => !name.startsWith('.'))
    .sort();

export function readLibrary(folder: string): Case[] {
  return visibleIn(folder)
    .sort((a, b) => placeOf(a).localeCompare(placeOf(b), 'en', { numeric: true }))
    .flatMap((group) =>
      visibleIn(join(folder, group))
        .map((file) => readCase(folder, group, file))
        .sort((a, b) => distanceOf(a) - distanceOf(b)),
    );
}
