import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readIssGames, readScenario } from '@skatfall/engine';
import { describe, expect, it } from 'vitest';
import { randomIssGame } from '../input/iss-games.ts';
import { folderWith, skatfall } from './skatfall.ts';

const [one, two, three] = [1, 2, 3].map(randomIssGame);
const importIn = (cwd, input?) => skatfall(['import', input ? '-' : 'games.sgf', '--out', 'out'], { cwd, input });
const saved = (folder) => readdirSync(join(folder, 'out')).sort();

describe('skatfall import', () => {
  it('writes one scenario for each game', () => {
    const folder = folderWith({ 'games.sgf': `\uFEFF${one}\r\n${two}\r\n` });
    expect(importIn(folder)).toEqual({ status: 0, stdout: 'Importiert: 2. Fehlerhaft: 0.\n', stderr: '' });
    expect(saved(folder)).toEqual(['iss-1.yaml', 'iss-2.yaml']);
    const text = readFileSync(join(folder, 'out/iss-2.yaml'), 'utf8');
    expect(readScenario(text).value).toEqual(readIssGames(two)[0].value.scenario);
  });

  it('reports a broken line by its number, and keeps the others', () => {
    const folder = folderWith();
    const { status, stderr } = importIn(folder, `${one}\n${two.slice(0, 200)}\n${three}\n`);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^-, Zeile 2: .*\n$/)]);
    expect(saved(folder)).toEqual(['iss-1.yaml', 'iss-3.yaml']);
  });

  it('overwrites nothing, and adds nothing when it runs again', () => {
    const folder = folderWith({ 'games.sgf': `${one}\n${two.replace('ID[2]', 'ID[1]')}`, 'out/iss-1.yaml': 'edited' });
    expect(importIn(folder)).toMatchObject({ status: 0, stderr: expect.stringContaining('gibt es schon') });
    const files = saved(folder);
    importIn(folder);
    expect([files.length, saved(folder)]).toEqual([3, files]);
    expect(readFileSync(join(folder, 'out/iss-1.yaml'), 'utf8')).toBe('edited');
  });

  it('shows its progress on standard error', () => {
    const { stdout, stderr } = importIn(folderWith(), `${'noise\n'.repeat(10_000)}${one}`);
    expect(stderr).toContain('\n10.000 Spiele gelesen …\n');
    expect(stdout).toBe('Importiert: 1. Fehlerhaft: 10.000.\n');
  });

  it.each([
    [{}, 'games.sgf: Diese Datei gibt es nicht.'],
    [{ 'games.sgf': '\n' }, 'games.sgf: Die Datei enthält kein Spiel.'],
    [{ 'games.sgf': one, out: '' }, 'out: Das ist eine Datei, kein Ordner.'],
  ])('names what stops it (%#)', (files, message) => {
    const folder = folderWith(files);
    expect(importIn(folder)).toEqual({ status: 2, stdout: '', stderr: `${message}\n` });
    expect(existsSync(join(folder, 'out'))).toBe('out' in files);
  });
});
