import { CASES, ruleWithCases } from '@skatfall/cases';
import { LIMITS, writeScenario } from '@skatfall/engine';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { workerForSuite } from '../support/suite.ts';
import { getJson, post, refusalOf, WON } from './kit.ts';

const worker = workerForSuite();
const YAML = { 'Content-Type': 'application/yaml' };
const ask = (body, headers = {}, query = '') => post(worker, `/api/v1/rulings${query}`, body, headers);

describe('a ruling', () => {
  test('is the same in workerd as from the library, for every library case', async () => {
    for (const { id, scenario } of CASES) {
      const response = await ask(writeScenario(scenario), YAML);
      expect(await response.json(), id).toEqual(ruleWithCases(scenario, { lang: 'de' }).value);
    }
  });

  test('is German unless English is asked for', async () => {
    const [de, en] = await Promise.all(['', '?lang=EN-gb'].map(async (query) => (await ask(WON, {}, query)).json()));
    expect(de).toMatchObject({ lang: 'de', verdict: 'won', score: 96 });
    expect(en).toMatchObject({ lang: 'en', verdict: 'won', score: 96 });
    expect(en.decision).not.toBe(de.decision);
  });

  test('is the same for a file as Windows saves it, whatever type curl gives it', async () => {
    const clean = await (await ask(WON)).json();
    const typed = `\uFEFFformat: 1\r\nstart: {declarer: Vorhand, game: Grand-Hand, matadors: with 2}\r\nevents:\r\n  - {type: skip, to: 10, points: {declarer: 70}}\r\n`;
    expect(await (await ask(typed, { 'Content-Type': 'application/x-www-form-urlencoded' })).json()).toEqual(clean);
    expect(await (await ask(`\uFEFF${JSON.stringify(WON)}`)).json()).toEqual(clean);
  });

  test('of a library case can be fetched by its id', async () => {
    const { cases } = await getJson(worker, '/api/v1/cases');
    expect(cases.map(({ id }) => id)).toEqual(CASES.map(({ id }) => id));
    const { id, scenario } = CASES[0];
    const { ruling } = await getJson(worker, `/api/v1/cases/${id}?lang=en`);
    expect(ruling).toEqual(ruleWithCases(scenario, { lang: 'en' }).value);
    expect(await getJson(worker, cases[0].playbackUrl)).toMatchObject({ format: 1, scenario, rulings: { en: ruling } });
  });
});

describe('bad input', () => {
  test.each([
    ['broken JSON', '{"format": 1,', {}],
    ['words declared as JSON', 'Vorhand spielt Grand', {}],
    ['broken YAML', 'format: 1\nevents: [', YAML],
    ['an empty body', '', YAML],
    ['a YAML alias', 'format: 1\ntitle: &a x\nsource: *a\nevents: []', YAML],
    ['Latin-1', Buffer.from('format: 1\ntitle: König\nevents: []', 'latin1'), YAML],
  ])('%s is unreadable', async (_, body, headers) => {
    const response = await ask(body, headers);
    expect(response.status).toBe(400);
    expect((await response.json()).error).toMatchObject({ code: expect.any(String), path: expect.any(String) });
  });

  test.each([
    ['a misspelt key', { ...WON, evnts: [] }, /evnts|^$/],
    ['one card in two places', { format: 1, cards: { forehand: 'CJ', skat: 'CJ' }, events: [] }, /^cards/],
    ['121 points', { ...WON, events: [{ type: 'skip', to: 10, points: { declarer: 121 } }] }, /^events\[0]/],
  ])('%s is impossible, and said so in both languages', async (_, body, path) => {
    const [de, en] = [await ask(body), await ask(body, {}, '?lang=en')];
    expect([de.status, en.status]).toEqual([422, 422]);
    const { error } = await de.json();
    expect(error.path).toMatch(path);
    expect((await en.json()).error.message).not.toBe(error.message);
  });

  test('a body of exactly the limit is ruled, and one more byte is too large', async () => {
    const padded = (bytes) => JSON.stringify(WON).padEnd(bytes);
    expect((await ask(padded(LIMITS.bytes))).status).toBe(200);
    expect(await refusalOf(await ask(padded(LIMITS.bytes + 1)))).toEqual([413, 'too-large']);
  });

  test('a body of undeclared length has the same limit', async () => {
    const statusAt = async (bytes) => {
      const body = new Blob([JSON.stringify(WON).padEnd(bytes)]).stream();
      return (await worker.fetch('/api/v1/rulings', { method: 'POST', body, duplex: 'half' })).status;
    };
    expect([await statusAt(LIMITS.bytes), await statusAt(LIMITS.bytes + 1)]).toEqual([200, 413]);
  });

  test('too many events or holdings are too large', async () => {
    const events = Array(LIMITS.events + 1).fill({ type: 'remark', by: 'rearhand', kind: 'chat' });
    const given = Array(LIMITS.holdings + 1).fill({ seat: 'forehand', suit: 'hearts' });
    expect([(await ask({ ...WON, events })).status, (await ask({ ...WON, given })).status]).toEqual([413, 413]);
  });

  test('an unknown language, route or method gets the error object', async () => {
    expect(await refusalOf(await ask(WON, {}, '?lang=fr'))).toEqual([400, 'bad-parameter']);
    expect(await refusalOf(await worker.fetch('/api/v2/rulings'))).toEqual([404, 'not-found']);
    expect(await refusalOf(await worker.fetch('/api/v1/cases/constructor'))).toEqual([404, 'not-found']);
    const wrongMethod = await worker.fetch('/api/v1/rulings');
    expect(wrongMethod.headers.get('Allow')).toBe('POST');
    expect(await refusalOf(wrongMethod)).toEqual([405, 'method-not-allowed']);
  });

  test('any JSON in any field is ruled or refused, never a fault of the server', () =>
    fc.assert(
      fc.asyncProperty(fc.constantFrom(...Object.keys(WON), 'cards', 'given'), fc.jsonValue(), async (key, value) => {
        const response = await ask({ ...WON, [key]: value });
        expect([200, 400, 422], await response.text()).toContain(response.status);
      }),
      { seed: 1, numRuns: 100 },
    ));
});

test('any origin may call, and gets no cookie', async () => {
  const headers = { Origin: 'null', 'Access-Control-Request-Method': 'POST' };
  const preflight = await worker.fetch('/api/v1/rulings', { method: 'OPTIONS', headers });
  expect(preflight.headers.get('Access-Control-Allow-Headers')).toMatch(/Authorization.*Content-Type/);
  for (const response of [preflight, await ask(WON), await ask('{')]) {
    expect(response.headers.get('Access-Control-Allow-Origin')).toBe('*');
    expect(response.headers.has('Set-Cookie')).toBe(false);
  }
});
