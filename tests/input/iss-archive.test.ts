import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderWith, jsonLines, skatfall } from '../cli/skatfall.ts';
import { sharedPath } from '../support/needs.ts';

const archive = sharedPath('games/iss-games.sgf');

describe.skipIf(!archive)("games from the International Skat Server's archive", () => {
  it('all import and get a ruling, and the plain ones score as the server recorded', () => {
    const records = readFileSync(archive, 'utf8').trim().split('\n');
    const cwd = folderWith();
    // Without its result, a game can only be scored from its moves.
    const input = records.map((record) => record.replace(/\]R\[[^\]]*\]/, ']')).join('\n');
    expect(input).not.toContain(' v:');
    expect(skatfall(['import', '-', '--out', 'games'], { cwd, input })).toMatchObject({ status: 0, stderr: '' });
    expect(readdirSync(join(cwd, 'games'))).toHaveLength(116);

    const files = records.map((record) => `games/iss-${/ID\[(\w+)\]/.exec(record)[1]}.yaml`);
    const rulings = jsonLines(skatfall(['rule', '--json', ...files], { cwd }).stdout);
    const unruled = files.flatMap((file, index) => (rulings[index].status ? [] : [{ file, ...rulings[index] }]));
    expect(unruled).toEqual([]);

    const plain = [...records.entries()].filter(([, record]) => !/ (RE|SC|TI|LE)[ .]|\?\?/.test(record));
    expect(plain).toHaveLength(51);
    for (const [index, record] of plain) {
      const [, result, score] = /\]R\[d:\d (win|loss) v:(-?\d+)/.exec(record) ?? [];
      const recorded = result
        ? { verdict: result === 'win' ? 'won' : 'lost', score: Number(score) }
        : { verdict: 'passed-in' };
      expect(rulings[index], files[index]).toMatchObject({ status: 'ruled', ...recorded });
    }
  });
});
