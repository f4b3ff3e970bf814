import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CASES, ruleWithCases } from '@skatfall/cases';
import { checkScenario, ENGINE_VERSION, LIMITS } from '@skatfall/engine';
import { expect, onTestFinished, test } from 'vitest';
import { MAX_PACKED_BYTES, pack } from '../../apps/api/src/store/packing.ts';
import { startWorker } from '../support/worker.ts';
import { workerForSuite } from '../support/suite.ts';
import { bearer, getJson, getText, LOST, post, publish, refusalOf, WON, WRONG_KEY } from './kit.ts';

const worker = workerForSuite({});
const revise = (id, scenario, headers) => post(worker, `/api/v1/scenarios/${id}/revisions`, scenario, headers);
const withdraw = (id, headers) => worker.fetch(`/api/v1/scenarios/${id}`, { method: 'DELETE', headers });
const rows = async () =>
  (await worker.db.prepare('SELECT * FROM scenarios LEFT JOIN revisions ON id = scenario_id').all()).results;

test('the server rules a scenario itself, and stores it with both rulings', async () => {
  const sent = { ...WON, expect: { verdict: 'lost' } };
  const { id, playbackUrl } = await publish(worker, sent);
  const scenario = checkScenario(sent).value;
  const [de, en] = ['de', 'en'].map((lang) => ruleWithCases(scenario, { lang }).value);
  expect(de.verdict).toBe('won');
  expect(await getJson(worker, playbackUrl)).toEqual({ format: 1, scenario, rulings: { de, en } });
  const stored = await getJson(worker, `/api/v1/scenarios/${id}?lang=en`);
  expect(stored).toMatchObject({ id, revision: 1, latestRevision: 1, engine: ENGINE_VERSION, scenario, ruling: en });
});

test('the token is given out once and stored only as a hash', async () => {
  const { id, editToken, url } = await publish(worker);
  const revised = await (await revise(id, LOST, bearer(editToken))).text();
  const seen = [
    JSON.stringify(await rows()),
    revised,
    await getText(worker, `/api/v1/scenarios/${id}`),
    await getText(worker, url),
  ];
  for (const text of seen) {
    expect(text).toContain(id);
    expect(text).not.toContain(editToken);
  }
});

test('an impossible scenario is not stored', async () => {
  const before = await rows();
  const impossible = { ...WON, cards: { forehand: 'CJ', skat: 'CJ' } };
  expect((await post(worker, '/api/v1/scenarios', impossible)).status).toBe(422);
  expect(await rows()).toEqual(before);
});

test('a revision leaves the earlier one as it was, and a bare id stays revision 1', async () => {
  const { id, editToken, playbackUrl } = await publish(worker);
  const first = await getText(worker, playbackUrl);
  const response = await revise(id, LOST, bearer(editToken));
  expect(response.status).toBe(201);
  expect(await getJson(worker, response.headers.get('Location'))).toMatchObject({
    revision: 2,
    ruling: { score: -192 },
  });
  expect(await getText(worker, playbackUrl)).toBe(first);
  const bare = await getJson(worker, `/api/v1/scenarios/${id}`);
  expect(bare).toMatchObject({ revision: 1, latestRevision: 2, ruling: { score: 96 } });
  for (const missing of ['3', '0', '1.0', 'x']) {
    expect((await worker.fetch(`/api/v1/scenarios/${id}/revisions/${missing}`)).status).toBe(404);
  }
});

test('revisions that are published at the same moment all survive', async () => {
  const { id, editToken } = await publish(worker);
  const titles = Array.from({ length: 10 }, (_, index) => `Fassung ${index}`);
  const replies = await Promise.all(
    titles.map(async (title) => (await revise(id, { ...WON, title }, bearer(editToken))).json()),
  );
  const stored = await Promise.all(replies.map(({ playbackUrl }) => getJson(worker, playbackUrl)));
  expect(stored.map(({ scenario }) => scenario.title)).toEqual(titles);
});

test('a wrong or missing token changes nothing', async () => {
  const [{ id }, other] = [await publish(worker), await publish(worker)];
  const before = await rows();
  const hash = before.find((row) => row.id === id).token_hash;
  const attempts = [
    [{}, 401],
    [{ Authorization: 'Bearer' }, 401],
    [bearer(other.editToken), 403],
    [bearer(hash), 403],
  ];
  for (const [headers, status] of attempts) {
    expect([(await revise(id, LOST, headers)).status, (await withdraw(id, headers)).status]).toEqual([status, status]);
  }
  expect(await rows()).toEqual(before);
});

test('withdrawing deletes every revision, and its addresses answer 410', async () => {
  const { id, editToken, url, embedUrl, playbackUrl } = await publish(worker);
  await revise(id, LOST, bearer(editToken));
  expect((await withdraw(id, bearer(editToken))).status).toBe(204);
  for (const path of [url, embedUrl, playbackUrl, `/s/${id}/2`, `/api/v1/scenarios/${id}`, `/oembed?url=${url}`]) {
    expect((await worker.fetch(path)).status, path).toBe(410);
  }
  expect(await refusalOf(await revise(id, WON, bearer(editToken)))).toEqual([410, 'withdrawn']);
  expect((await rows()).filter((row) => row.id === id)).toMatchObject([{ playback: null }]);
});

test('a claim followed by the most events allowed stays far below the size of a revision', async () => {
  const { scenario } = CASES.find(({ id }) => id === 'skge-284-2007-two-promises');
  const remark = (_, index) => ({
    type: 'remark',
    by: 'rearhand',
    kind: 'chat',
    says: `${index} ${'ach '.repeat(50)}`,
  });
  const events = [...scenario.events, ...Array.from({ length: LIMITS.events - scenario.events.length }, remark)];
  const { id, playbackUrl } = await publish(worker, { ...scenario, events });
  const size = worker.db.prepare('SELECT length(playback) AS bytes FROM revisions WHERE scenario_id = ?').bind(id);
  expect(await size.first('bytes')).toBeLessThan(MAX_PACKED_BYTES / 3);
  expect((await getJson(worker, playbackUrl)).rulings.en.timeline).toHaveLength(LIMITS.events);
});

test('a revision past that size is refused', async () => {
  const noise = createHash('shake256', { outputLength: MAX_PACKED_BYTES }).update('noise').digest('base64');
  const refused = await pack(JSON.stringify(noise)).catch((error) => error);
  expect([refused.status, refused.problem('de').code]).toEqual([413, 'ruling-too-large']);
});

test('a committee’s comment is read with the token, and nowhere else', async () => {
  const comment = 'Nur für den Ausschuss';
  const { id, editToken, url, embedUrl, playbackUrl } = await publish(worker, {
    ...WON,
    expect: { score: 48, comment },
  });
  const path = `/api/v1/scenarios/${id}`;
  for (const each of [url, embedUrl, playbackUrl, path])
    expect(await getText(worker, each), each).not.toContain(comment);
  expect(await getText(worker, url)).not.toContain('"expect"');
  expect(await (await worker.fetch(path, { headers: bearer('0'.repeat(32)) })).text()).not.toContain(comment);
  const own = await worker.fetch(path, { headers: bearer(editToken) });
  expect([(await own.json()).scenario.expect.comment, own.headers.get('Cache-Control')]).toEqual([comment, 'no-store']);
});

test('a quiz whose key contradicts the ruling is neither published nor added as a revision', async () => {
  const { id, editToken } = await publish(worker, { ...LOST, question: WRONG_KEY });
  const [before, wrong] = [await rows(), { ...WON, question: WRONG_KEY }];
  for (const response of [await post(worker, '/api/v1/scenarios', wrong), await revise(id, wrong, bearer(editToken))]) {
    expect(response.status).toBe(422);
    expect((await response.json()).error).toMatchObject({ code: 'key-disagrees', path: 'question.options[0]' });
  }
  expect(await rows()).toEqual(before);
  expect((await post(worker, '/api/v1/rulings', wrong)).status).toBe(200);
});

test('a library case is pinned once, and its own address stays live', async () => {
  const { id: name } = CASES[0];
  const pin = async () => (await worker.fetch(`/api/v1/cases/${name}/pin`, { method: 'POST' })).json();
  const [first, before] = [await pin(), await rows()];
  expect([await pin(), await rows()]).toEqual([first, before]);
  const live = await getJson(worker, `/api/v1/cases/${name}/playback`);
  expect((await getJson(worker, first.playbackUrl)).rulings).toEqual(live.rulings);
  expect(await getText(worker, first.url)).toContain('Aus der Bibliothek, Stand vom');
  expect(await getText(worker, `/s/${name}`)).not.toContain('Stand vom');
  expect(await refusalOf(await withdraw(first.id, bearer(first.id)))).toEqual([403, 'token-wrong']);
});

test('a failing database is a 503 that leaves nothing half stored, and rulings go on', async () => {
  const { url } = await publish(worker);
  const before = await rows();
  await worker.db.exec('ALTER TABLE revisions RENAME TO away');
  const [refused, page] = [await post(worker, '/api/v1/scenarios', WON), await worker.fetch(url)];
  const ruled = await post(worker, '/api/v1/rulings', WON);
  await worker.db.exec('ALTER TABLE away RENAME TO revisions');
  expect(await refusalOf(refused)).toEqual([503, 'database-unavailable']);
  expect([page.status, page.headers.get('Cache-Control'), ruled.status]).toEqual([503, 'no-store', 200]);
  expect(await rows()).toEqual(before);
});

test('200 publications, 20 at a time, are all there after a restart', async () => {
  const persist = mkdtempSync(join(tmpdir(), 'skatfall-d1-'));
  let running = await startWorker({ persist });
  onTestFinished(() => running.close().then(() => rmSync(persist, { recursive: true })));
  const lanes = Array.from({ length: 20 }, (_, lane) =>
    Array.from({ length: 10 }, (_, turn) => `Fall ${lane}.${turn}`),
  );
  const replies = new Map();
  await Promise.all(
    lanes.map(async (titles) => {
      for (const title of titles) replies.set(title, await publish(running, { ...WON, title }));
    }),
  );
  await running.close();
  running = await startWorker({ persist });
  for (const title of lanes.flat()) {
    expect((await getJson(running, `/api/v1/scenarios/${replies.get(title).id}`)).scenario.title).toBe(title);
  }
  const { id, editToken } = replies.get('Fall 0.0');
  expect((await post(running, `/api/v1/scenarios/${id}/revisions`, LOST, bearer(editToken))).status).toBe(201);
});

test('readers are served from the cache, which a revision or a withdrawal empties', async () => {
  const { id, editToken, url, embedUrl, playbackUrl } = await publish(worker);
  const addresses = [url, `${embedUrl}?step=1`, playbackUrl, playbackUrl.replace('playback', 'updates')];
  const withoutDatabase = async () => {
    await worker.db.exec('ALTER TABLE revisions RENAME TO away');
    const replies = await Promise.all(addresses.map((address) => worker.fetch(address)));
    await worker.db.exec('ALTER TABLE away RENAME TO revisions');
    return replies;
  };
  await worker.fetch(url);
  const replies = await withoutDatabase();
  expect(replies.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
  expect(replies[2].headers.get('Age')).toMatch(/^\d\d?$/);

  await post(worker, `/api/v1/scenarios/${id}/revisions`, LOST, bearer(editToken));
  expect((await getJson(worker, addresses[3])).newer.revision).toBe(2);

  await withdraw(id, bearer(editToken));
  expect((await worker.fetch(playbackUrl)).status).toBe(410);
  expect((await withoutDatabase()).map(({ status }) => status)).toEqual([410, 410, 410, 410]);
});
