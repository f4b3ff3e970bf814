import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { sharedPath } from '../support/needs.ts';
import { folderWith, jsonLines, skatfall } from './skatfall.ts';

const positions = sharedPath('solver/positions.jsonl');

const ENDING = { game: 'grand', declarer: 'forehand', forehand: 'HA S7', middlehand: 'H7 SA', rearhand: 'HK DT' };
const lines = (...all) => all.map((each) => (typeof each === 'string' ? each : JSON.stringify(each))).join('\n');
const solve = (input: string, ...args: string[]) => skatfall(['solve', '-', ...args], { input });
const valuesOf = (stdout: string) => jsonLines(stdout).map(({ id, value }) => [id, value]);

describe('skatfall solve', () => {
  it.skipIf(!positions)('finds every value on which other solvers agree', { timeout: 300_000 }, () => {
    const solved = jsonLines(readFileSync(positions, 'utf8'));
    expect(solved).toHaveLength(201);
    const { status, stdout, stderr } = solve(lines(...solved.map((each) => ({ ...each, value: 0 }))));
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(jsonLines(stdout)).toEqual(solved.map(({ id, value }) => ({ id, value, ms: expect.any(Number) })));
  });

  it('solves endings, from the middle of a trick too, and names them by their line', () => {
    const { stdout } = solve(
      lines(
        ENDING,
        { ...ENDING, skat: 'CA CT', id: 17 },
        { ...ENDING, leader: 'middlehand' },
        { ...ENDING, leader: 'middlehand', middlehand: 'SA', trick: 'H7' },
        { ...ENDING, game: null, id: 'takes the heart' },
        { ...ENDING, game: 'null', leader: 'rearhand', rearhand: 'D7 D8' },
      ),
    );
    expect(valuesOf(stdout)).toEqual([
      ['1', 15],
      [17, 36],
      ['3', 15],
      ['4', 15],
      ['takes the heart', 0],
      ['6', 1],
    ]);
  });

  it('takes the two cards that are in no hand for the skat', () => {
    const forehand = 'CJ SJ HJ DJ CA CT CK CQ C9 C8';
    const others = { middlehand: 'C7 ST SK SQ S9 S8 S7 HT HK HQ', rearhand: 'H9 H8 H7 DA DT DK DQ D9 D8 D7' };
    expect(valuesOf(solve(lines({ ...ENDING, forehand, ...others })).stdout)).toEqual([['1', 120]]);
  });

  it('reads a file as Windows saves it and as players write', () => {
    const typed = {
      ...ENDING,
      game: 'Grand Hand',
      declarer: 'Vorhand',
      forehand: ['Herz-Ass', '♠7'],
      source: 'Verein',
    };
    const cwd = folderWith({ 'a.jsonl': `\uFEFF${lines(ENDING)}\r\n\r\n${lines(typed)}\r\n` });
    const { status, stdout } = skatfall(['solve', 'a.jsonl'], { cwd });
    expect(status).toBe(0);
    expect(valuesOf(stdout)).toEqual([
      ['1', 15],
      ['3', 15],
    ]);
  });

  it('reports each bad line by its number, and solves the others', () => {
    const bad: [unknown, RegExp][] = [
      ['{"game": "grand",', /JSON object/],
      ['[1]', /JSON object/],
      [{ ...ENDING, game: undefined }, /"game" is missing/],
      [{ ...ENDING, game: 'unknown' }, /without its game/],
      [{ ...ENDING, declarer: 'dealer' }, /\(declarer\): "dealer" is not possible/],
      [{ ...ENDING, rearhand: 'HK D6' }, /\(rearhand\): .*names no Skat card/],
      [{ ...ENDING, rearhand: 'HK ??' }, /\(rearhand\): "\?\?"/],
      [{ ...ENDING, skat: 'HA C7' }, /appears twice/],
      [{ ...ENDING, skat: 'C7' }, /\(skat\): Number of cards/],
      [{ ...ENDING, rearhand: 'HK' }, /forehand 2, middlehand 2, rearhand 1/i],
      [{ game: 'grand', declarer: 'forehand' }, /forehand 0/i],
      [{ ...ENDING, forehand: 'S7', middlehand: 'H7', trick: 'HA SA' }, /\(trick\): .*follow suit/],
      [{ ...ENDING, leeder: 'rearhand' }, /Did you mean "leader"/],
      [{ ...ENDING, note: 'x'.repeat(5000) }, /longer than 4096/],
    ];
    const { status, stdout, stderr } = solve(lines(ENDING, ...bad.map(([line]) => line), ENDING), '--lang', 'en');
    expect(status).toBe(2);
    expect(valuesOf(stdout).map(([id]) => id)).toEqual(['1', String(bad.length + 2)]);
    const messages = stderr.trimEnd().split('\n');
    expect(messages).toEqual(bad.map(([, message]) => expect.stringMatching(message)));
    expect(messages).toEqual(bad.map((_, at) => expect.stringMatching(`^-, line ${at + 2}\\b`)));
  });

  it.each([
    ['empty.jsonl', 'Die Datei enthält keine Stellung.'],
    ['missing.jsonl', 'Diese Datei gibt es nicht.'],
    ['.', 'Das ist ein Ordner, keine Datei.'],
  ])('refuses %s', (name, message) => {
    const cwd = folderWith({ 'empty.jsonl': '\n' });
    expect(skatfall(['solve', name], { cwd })).toEqual({ status: 2, stdout: '', stderr: `${name}: ${message}\n` });
  });
});
