import { randomUUID } from 'node:crypto';
import { expect, onTestFinished, test, vi } from 'vitest';
import app from '../../apps/api/src/index.ts';
import { workerForSuite } from '../support/suite.ts';
import { bearer, getJson, LOST, post, publish, refusalOf, WON } from './kit.ts';

const worker = workerForSuite({});
const count = () => worker.db.prepare('SELECT count(*) AS n FROM revisions').first('n');
const keyed = (key = randomUUID()) => ({ 'Idempotency-Key': key });

test('tries with one key publish once, and each gets a token that works', async () => {
  const [before, key] = [await count(), randomUUID()];
  const tries = [key, key, `"${key}"`].map((each) => post(worker, '/api/v1/scenarios', WON, keyed(each)));
  const [first, ...others] = await Promise.all(tries.map(async (reply) => (await reply).json()));
  expect(others).toEqual([first, first]);
  const [path, headers] = [`/api/v1/scenarios/${first.id}/revisions`, { ...bearer(first.editToken), ...keyed() }];
  for (const turn of [1, 2])
    expect((await (await post(worker, path, LOST, headers)).json()).revision, `try ${turn}`).toBe(2);
  expect(await count()).toBe(before + 2);

  const rows = await worker.db.prepare('SELECT * FROM scenarios JOIN revisions ON id = scenario_id').all();
  for (const secret of [key, first.editToken]) expect(JSON.stringify(rows.results)).not.toContain(secret);
  await worker.fetch(`/api/v1/scenarios/${first.id}`, { method: 'DELETE', headers });
  expect(await refusalOf(await post(worker, '/api/v1/scenarios', WON, keyed(key)))).toEqual([410, 'withdrawn']);
  expect(await refusalOf(await post(worker, '/api/v1/scenarios', WON, keyed('1')))).toEqual([400, 'bad-parameter']);
});

test('a revision that names an outdated one is refused', async () => {
  const { id, editToken } = await publish(worker);
  const after = (tag) =>
    post(worker, `/api/v1/scenarios/${id}/revisions`, LOST, { ...bearer(editToken), 'If-Match': tag });
  const rivals = await Promise.all([after('"1"'), after('"1"')]);
  expect(rivals.map(({ status }) => status).sort()).toEqual([201, 412]);
  expect(await refusalOf(await after('"latest"'))).toEqual([400, 'bad-parameter']);
  expect((await getJson(worker, `/api/v1/scenarios/${id}`)).latestRevision).toBe(2);
});

/** The Worker's code on the real database, whose first `times` replies are lost after the commit. */
function losingReplies(message, times) {
  const lost = { tries: 0 };
  const DB = {
    prepare: (query) => worker.db.prepare(query),
    async batch(statements) {
      const results = await worker.db.batch(statements);
      if (statements.length > 1 && ++lost.tries <= times) throw new Error(`D1_ERROR: ${message}`);
      return results;
    },
  };
  vi.stubGlobal('caches', { open: async () => ({ delete: async () => true }) });
  const env = { DB, PUBLISHING_LIMIT: { limit: async () => ({ success: true }) } };
  return Object.assign(lost, { fetch: async (path, init) => app.request(path, init, env) });
}

test.each([
  'Network connection lost.',
  'D1 DB reset because its code was updated.',
  'Internal error in D1 DB storage caused object to be reset.',
  'Cannot resolve D1 DB due to transient issue on remote node.',
])('"%s" is retried, and nothing is stored twice', async (message) => {
  const before = await count();
  const { id, editToken } = await publish(losingReplies(message, 1));
  const revised = await post(losingReplies(message, 1), `/api/v1/scenarios/${id}/revisions`, LOST, bearer(editToken));
  expect([(await revised.json()).revision, await count()]).toEqual([2, before + 2]);
});

test('an overloaded database is left alone', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  const overloaded = losingReplies('D1 DB is overloaded. Too many requests queued.', Infinity);
  expect(await refusalOf(await post(overloaded, '/api/v1/scenarios', WON))).toEqual([503, 'database-unavailable']);
  expect(overloaded.tries).toBe(1);
});
