import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { caseById, CASES } from '@skatfall/cases';
import { writeScenario } from '@skatfall/engine';
import { WORDS } from '@skatfall/viewer/words';
import { describe, expect, it } from 'vitest';
import { randomIssGame } from '../input/iss-games.ts';
import { root, sharedPath } from '../support/needs.ts';
import { folderWith, jsonLines, skatfall } from './skatfall.ts';

const LOST = readFileSync(join(root, 'tests/fixtures/scenario-1.yaml'), 'utf8');
const MISSPELT = LOST.replace('edition', 'editon');
/** It reads well, but forehand plays a card of rearhand's. */
const IMPOSSIBLE = LOST.replace('by: rearhand', 'by: forehand');
const COLLECTION = join(root, 'packages/studies/test/fixtures/collection-1.yaml');

describe('skatfall rule', () => {
  it('tells what happened, the decision and the cited reasons', () => {
    const { status, stdout, stderr } = skatfall(['rule', '-'], { input: LOST });
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).toMatch(
      /^Aus Hinterhand ausgespielt\n[^]*Verlauf[^]*Entscheidung: Verloren \(-144\)[^]*ISkO 4\.1\.4/,
    );
    expect(skatfall(['rule', '-', '--lang', 'en'], { input: LOST }).stdout).toContain('Ruling: Lost (-144)');
  });

  it('warns where a ruling rests on our own reading', () => {
    const warns = (id) => skatfall(['rule', id]).stdout.includes(WORDS.de.derivedNote);
    expect(['trainer-01-dealer-looks-at-skat', 'skge-284-2007-two-promises'].map(warns)).toEqual([true, false]);
  });

  it('shows on what an open case depends', () => {
    const { status, stdout } = skatfall(['rule', 'skge-263-2006-finding-missing']);
    expect([status, stdout]).toEqual([0, expect.stringMatching(/Es kommt darauf an[^]*Je nach Sachlage\n {2}- /)]);
  });

  it('prints one JSON line for each file, in order, and goes on after an error', () => {
    const cwd = folderWith({ 'a.yaml': MISSPELT, 'b.yaml': LOST, 'c.yaml': IMPOSSIBLE });
    const { status, stdout, stderr } = skatfall(['rule', 'a.yaml', 'b.yaml', 'c.yaml', 'd.yaml', '--json'], { cwd });
    expect([status, stderr]).toEqual([2, '']);
    expect(jsonLines(stdout)).toMatchObject([
      { error: { code: 'unknown-key', path: 'editon', line: 4 } },
      { verdict: 'lost', score: -144 },
      { error: { path: expect.stringContaining('events[0]'), line: 10 } },
      { error: { code: 'not-found' } },
    ]);
  });

  it.each([
    [MISSPELT, '-, Zeile 4 (editon): Den Schlüssel „editon“ gibt es hier nicht. Ist „edition“ gemeint?'],
    [randomIssGame(1), 'skatfall import'],
    [Buffer.from(`\uFEFF${LOST}`, 'utf16le'), 'UTF-8'],
  ])('names what is wrong (%#)', (input, message) => {
    expect(skatfall(['rule', '-'], { input })).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });

  it('refuses a file that is too large', () => {
    const cwd = folderWith({ 'big.yaml': `${LOST}#${'x'.repeat(5e6)}` });
    expect(jsonLines(skatfall(['rule', 'big.yaml', '--json'], { cwd }).stdout)[0].error.code).toBe('too-large');
  });

  it('prefers a file to the library case of the same name', () => {
    const cwd = folderWith({ [CASES[0].id]: LOST });
    expect(skatfall(['rule', CASES[0].id], { cwd }).stdout).toContain('Aus Hinterhand ausgespielt');
  });

  it("sends none of an author's control characters to the terminal", () => {
    const input = writeScenario({ ...caseById(CASES[0].id).scenario, title: 'a\u001b[31mb\u009bc' });
    expect(skatfall(['rule', '-'], { input }).stdout).toMatch(/^a\uFFFD\[31mb\uFFFDc\n/);
  });
});

describe('skatfall check', () => {
  const WRONG = LOST.replace('score: -144', 'score: 72');

  it('ends with 1 and names the field where an expectation fails', () => {
    const cwd = folderWith({
      'x/a.yaml': LOST,
      'x/y/b.YML': WRONG,
      'x/c.json': '{"format":1}',
      'x/.d.yaml': '',
      'x/e.txt': '',
    });
    const { status, stdout } = skatfall(['check', 'x'], { cwd });
    expect(status).toBe(1);
    expect(stdout).toMatch(/WEICHT AB +x.y.b\.YML\n +score: erwartet 72, entschieden -144\n/);
    expect(stdout).toContain('Wie erwartet: 1. Abweichend: 1. Ohne expect: 1. Fehlerhaft: 0.');
  });

  it('ends with 2 where input is bad, or there is none', () => {
    const cwd = folderWith({ 'a.yaml': IMPOSSIBLE, 'b.yaml': WRONG });
    expect(skatfall(['check', '.'], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^a.yaml, Zeile 10/),
    });
    expect(skatfall(['check', folderWith()]).status).toBe(2);
  });

  it('runs each scenario of a collection', () => {
    const { status, stdout } = skatfall(['check', COLLECTION]);
    expect([status, stdout]).toEqual([0, expect.stringMatching(/^stimmt .*#1\nohne expect .*#2\n/)]);
  });

  it('passes on the whole library', () => {
    const { status, stdout } = skatfall(['check', ...CASES.map(({ id }) => id)]);
    expect(status, stdout).toBe(0);
    expect(stdout).toContain(`Wie erwartet: ${CASES.length}.`);
  });

  const reference = sharedPath('cases');
  it.skipIf(!reference)('passes on the reference cases', () => {
    const { status, stdout, stderr } = skatfall(['check', reference]);
    expect(status, stdout + stderr).toBe(0);
  });
});
