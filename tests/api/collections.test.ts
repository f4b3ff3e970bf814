import { readFileSync } from 'node:fs';
import { bareEntry, COLLECTION_LIMITS, statusOf, tallyOf, votesOf } from '@skatfall/studies';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import app from '../../apps/api/src/index.ts';
import { root } from '../support/needs.ts';
import { workerForSuite } from '../support/suite.ts';
import { bindingsWith } from '../support/worker.ts';
import { after, found, holder, keyed } from './collection-kit.ts';
import { getJson, LOST, refusalOf, WON } from './kit.ts';

const worker = workerForSuite();
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const rowsOf = async (id) => [
  await worker.db.prepare('SELECT * FROM collections WHERE id = ?').bind(id).first(),
  ...(await worker.db.prepare('SELECT * FROM collection_cases WHERE collection_id = ?').bind(id).all()).results,
];

test('the five routes of the contract', async () => {
  const created = await holder(worker, '').call('POST', { title: 'Süd' });
  const { id, token } = await created.json();
  const chair = holder(worker, id, token);
  const added = await chair.call('POST /cases', { scenario: WON });
  const entry = await added.json();
  expect([created.status, added.status, entry]).toEqual([201, 201, { id: expect.any(String), revision: 1 }]);
  const put = (headers) => chair.call(`PUT /cases/${entry.id}`, { scenario: LOST }, headers);
  expect((await put()).status).toBe(428);
  const changed = await put(after(1));
  expect([changed.status, await changed.json()]).toEqual([200, { id: entry.id, revision: 2 }]);
  const before = await rowsOf(id);
  expect((await put(after(1))).status).toBe(412);
  expect(await rowsOf(id)).toEqual(before);
  expect(await chair.done('GET')).toMatchObject({ title: 'Süd', cases: [{ ...entry, revision: 2, scenario: LOST }] });
  expect(JSON.stringify(before)).not.toContain(token);
  expect((await chair.call('DELETE')).status).toBe(204);
  expect([(await chair.call('GET')).status, await rowsOf(id)]).toEqual([404, [null]]);
});

test('every route, against every role, a revoked member and another collection’s token, and as described', async () => {
  const description = await getJson(worker, '/api/v1/openapi.json');
  const ajv = new Ajv2020({ strict: false, validateFormats: false, code: { optimize: false } }).addSchema(
    description,
    'api',
  );
  const fits = (content, value) => ajv.validate(`api${content['application/json'].schema.$ref}`, value) || ajv.errors;
  const chair = await found(worker);
  const [member, reader, revoked, renewed, other] = await Promise.all(
    ['member', 'reader', 'chair', 'chair', 'member'].map((role) => chair.invite(role, role)),
  );
  await chair.done(`DELETE /members/${revoked.member}/link`);
  await chair.done(`POST /members/${renewed.member}/link`);
  const strangers = [revoked.token, renewed.token, (await found(worker)).token, 'x'];
  const entry = await chair.addCase({ proposal: { verdict: 'won' } });
  const ROUTES = {
    GET: ['reader'],
    PUT: ['chair', { title: 'Neu' }],
    'POST /cases': ['member', { scenario: WON }],
    'POST /cases/{case}/comments': ['member', { text: 'Ja.' }],
    'POST /cases/{case}/votes': ['member', { choice: 'for', revision: 1 }],
    'PUT /cases/{case}': ['member', { scenario: LOST }],
    'DELETE /cases/{case}': ['chair'],
    'POST /restorations': ['chair', { cases: [bareEntry(WON, 'old', 7)] }],
    'POST /members': ['chair', { name: 'Neu' }],
    'PUT /members/{member}': ['chair', { name: 'Anders' }],
    'POST /members/{member}/link': ['chair'],
    'DELETE /members/{member}/link': ['chair'],
    DELETE: ['chair'],
  };
  const described = Object.entries(description.paths).flatMap(([path, item]) => {
    const below = /^\/api\/v1\/collections\/{id}(.*)/.exec(path)?.[1];
    return below === undefined ? [] : Object.entries(item).map(([m, is]) => [`${m.toUpperCase()} ${below}`.trim(), is]);
  });
  const operations = Object.fromEntries(described);
  expect(new Set(Object.keys(operations))).toEqual(new Set(Object.keys(ROUTES)));

  const roles = { reader, member, chair };
  for (const [template, [least, body]] of Object.entries(ROUTES)) {
    const route = template.replace('/cases/{case}', entry).replace('{member}', other.member);
    const { requestBody, responses } = operations[template];
    if (body) expect(fits(requestBody.content, body), template).toBe(true);
    const rank = Object.keys(roles).indexOf(least);
    const before = await rowsOf(chair.id);
    const lesser = Object.values(roles).slice(0, rank);
    for (const token of [undefined, ...strangers, ...lesser.map((each) => each.token)]) {
      const response = await holder(worker, chair.id, token).call(route, body, after(1));
      expect([response.status, Object.keys(await response.json())], template).toEqual([token ? 403 : 401, ['error']]);
      expect(response.headers.get('X-Robots-Tag')).toContain('noindex');
    }
    expect(await rowsOf(chair.id), template).toEqual(before);
    for (const allowed of Object.values(roles).slice(rank)) {
      const now = await chair.done('GET');
      const response = await allowed.call(route, body, after((route.includes(entry) ? now.cases[0] : now).revision));
      expect(response.ok, template).toBe(true);
      expect([response.headers.get('Cache-Control'), response.headers.get('X-Robots-Tag')]).toEqual([
        'no-store',
        'noindex, nofollow',
      ]);
      const { content } = responses[response.status];
      if (content) expect(fits(content, await response.json()), template).toBe(true);
    }
  }
  expect((await worker.fetch(`/collections?id=${chair.id}`)).headers.get('X-Robots-Tag')).toContain('noindex');
});

test('a case goes from received to answered, and changes outdate votes', async () => {
  const chair = await found(worker);
  const anna = await chair.invite('Anna');
  const path = await anna.addCase({ enquiry: 'Durfte ich das?', demand: { outcome: { verdict: 'gewonnen' } } });
  const now = async () => (await anna.done('GET')).cases[0];
  const change = async (who, fields) => who.call(`PUT ${path}`, fields, after((await now()).revision));
  const vote = async (who, choice) => who.call(`POST ${path}/votes`, { choice, revision: (await now()).revision });
  const statuses = [statusOf(await now())];
  expect(await refusalOf(await vote(anna, 'for'))).toEqual([409, 'no-vote']);
  await anna.done(`POST ${path}/comments`, { text: 'Hier.', step: { number: 1 } });
  statuses.push(statusOf(await now()));
  const absurd = await change(anna, { proposal: { verdict: 'won', score: -96 } });
  expect(await refusalOf(absurd)).toEqual([422, 'contradictory-outcome']);
  await change(anna, { proposal: { verdict: 'won' } });
  statuses.push(statusOf(await now()));

  await Promise.all([vote(anna, 'against'), vote(chair, 'abstain')]);
  await vote(anna, 'for');
  await change(chair, { scenario: { ...WON, title: 'Nur der Titel' } });
  expect(tallyOf(await now())).toEqual({ for: 1, against: 0, abstain: 1 });
  for (const fields of [{ scenario: LOST }, { proposal: { verdict: 'lost' } }]) {
    await vote(anna, 'for');
    await change(chair, fields);
    expect(votesOf(await now()).map(({ outdated }) => outdated)).toEqual([true, true]);
  }
  await anna.done(`POST ${path}/votes`, { choice: 'against', revision: 2 });
  expect(tallyOf(await now())).toEqual({ for: 0, against: 0, abstain: 0 });

  const decided = { scenario: { ...LOST, expect: { verdict: 'lost' } } };
  expect(await refusalOf(await change(anna, decided))).toEqual([403, 'chair-only']);
  await change(chair, decided);
  statuses.push(statusOf(await now()));
  expect([(await change(anna, { scenario: WON })).status, (await vote(anna, 'for')).status]).toEqual([403, 409]);
  await change(chair, { answeredOn: '2026-10-12', enquiry: null });
  const { log, scenario, decision, enquiry, ...entry } = await now();
  expect([scenario, decision, enquiry]).toEqual([LOST, { verdict: 'lost' }, undefined]);
  expect([...statuses, statusOf({ ...entry, log, decision })].join()).toBe(
    'received,discussing,voting,decided,answered',
  );
  expect(log.filter(({ type }) => type === 'change').map(({ by, topics }) => [by === 'chair', ...topics])).toEqual([
    [false],
    [false, 'proposal'],
    [true, 'title'],
    [true, 'title', 'facts'],
    [true, 'proposal'],
    [true, 'decision'],
    [true, 'enquiry', 'answeredOn'],
  ]);
});

test('a poll is told only what has changed, and everything after a removal', async () => {
  const chair = await found(worker);
  const [first, second] = [await chair.addCase(), await chair.addCase()];
  const { version } = await chair.done('GET');
  const poll = () => chair.call(`GET ?since=${version}`, undefined, { 'If-None-Match': `W/"${version}"` });
  const read = [];
  const env = bindingsWith(worker, async (statements) => {
    const results = await worker.db.batch(statements);
    read.push(...results.map(({ meta }) => meta.rows_read));
    return results;
  });
  const counted = holder({ fetch: async (url, init) => app.request(url, init, env) }, chair.id, chair.token);
  const unchanged = await counted.call('GET', undefined, { 'If-None-Match': `"${version}"` });
  expect([(await poll()).status, unchanged.status, read]).toEqual([304, 304, [1]]);
  await chair.done(`POST ${second}/comments`, { text: 'Neu.' });
  const told = await (await poll()).json();
  expect([told.since, told.title, told.cases.map(({ number }) => number)]).toEqual([version, undefined, [2]]);
  await chair.done(`DELETE ${second}`, undefined, after(1));
  await chair.addCase();
  const whole = await (await poll()).json();
  expect([whole.since, whole.title, whole.cases.map(({ number }) => number)]).toEqual([0, 'Regelausschuss', [1, 3]]);
  expect((await chair.call(`DELETE ${first}`, undefined, after(2))).status).toBe(412);
  expect((await chair.done('GET ?since=9999')).cases).toHaveLength(2);
});

test('20 writers at once lose nothing, and of 20 edits of one case one gets through', async () => {
  const chair = await found(worker);
  const path = await chair.addCase({ proposal: { verdict: 'won' } });
  const writers = await Promise.all(times(20, (index) => chair.invite(`Mitglied ${index}`)));
  const statuses = await Promise.all(
    writers.map(async (writer, index) => {
      const [edit] = await Promise.all([
        writer.call(`PUT ${path}`, { enquirer: writer.member }, after(1)),
        writer.addCase({ enquiry: `Brief ${index}` }),
        writer.done(`POST ${path}/comments`, { text: `Beitrag ${index}` }),
        writer.done(`POST ${path}/votes`, { choice: 'for', revision: 1 }),
      ]);
      return edit.status;
    }),
  );
  const { cases, members } = await chair.done('GET');
  expect(statuses.toSorted()).toEqual([200, ...times(19, () => 412)]);
  expect(cases[0]).toMatchObject({ revision: 2, enquirer: writers[statuses.indexOf(200)].member });
  expect([members.length, tallyOf(cases[0]).for, cases[0].log.length]).toEqual([21, 20, 42]);
  expect(cases.map(({ number }) => number)).toEqual(times(21, (index) => index + 1));
  expect(new Set(cases.map(({ enquiry }) => enquiry)).size).toBe(21);
  const [row, ...rows] = await rowsOf(chair.id);
  expect([row.cases, row.bytes]).toEqual([21, Buffer.byteLength(rows.map(({ fields, log }) => fields + log).join(''))]);
});

test('when the database fails in mid-write nothing is half stored, and no retry doubles', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  const chair = await found(worker);
  const path = await chair.addCase({ proposal: { verdict: 'won' } });
  /** The Worker's code, whose first write meets `failure`. */
  function failing(failure) {
    let failed = false;
    const env = bindingsWith(worker, (statements) =>
      statements.length > 1 && !failed && (failed = true) ? failure(statements) : worker.db.batch(statements),
    );
    return holder({ fetch: async (url, init) => app.request(url, init, env) }, chair.id, chair.token);
  }
  const broken = worker.db.prepare(`SELECT json('{')`);
  const halfway = (statements) => worker.db.batch(statements.toSpliced(1, 0, broken));
  const unheard = (message) => (statements) =>
    worker.db.batch(statements).then(() => Promise.reject(new Error(message)));
  const writes = (revision) => [
    ['POST /cases', { scenario: LOST }],
    [`POST ${path}/comments`, { text: 'Einmal.' }],
    [`POST ${path}/votes`, { choice: 'for', revision }],
    [`PUT ${path}`, { enquirer: `Nummer ${revision}` }],
    ['POST /members', { name: 'Anna' }],
  ];
  for (const [route, body] of writes(1)) {
    const [before, headers] = [await rowsOf(chair.id), { ...keyed(), ...after(1) }];
    expect(await refusalOf(await failing(halfway).call(route, body, headers))).toEqual([503, 'database-unavailable']);
    expect(await rowsOf(chair.id), route).toEqual(before);
    expect((await failing(unheard('D1 DB is overloaded.')).call(route, body, headers)).status).toBe(503);
    expect(await chair.done(route, body, headers)).toEqual(await chair.done(route, body, headers));
  }
  for (const [route, body] of writes(2)) await failing(unheard('Network connection lost.')).done(route, body, after(2));
  const { cases, members } = await chair.done('GET');
  expect([cases.length, cases[0].log.length, cases[0].revision, members.length]).toEqual([3, 7, 3, 3]);
  expect((await rowsOf(chair.id))[0].cases).toBe(3);
});

test('markup and quotation marks stay text in every field', async () => {
  const text = `<script>alert(1)</script>'); DROP TABLE x;-- ","id":"${'k'.repeat(32)}" \\ \0 \uD800 🂡`;
  const head = { title: text, description: text, letterhead: text, signatures: [text] };
  const chair = await found(worker, { ...head, rulebook: { rulebook: 1, title: text } });
  await chair.invite(text);
  const outcome = { verdict: 'won', comment: text };
  const fields = { enquiry: text, enquirer: text, referee: { text }, demand: { text }, reference: text, answer: text };
  const entry = { ...fields, scenario: { ...WON, title: text }, proposal: outcome, decision: outcome };
  const path = await chair.addCase(entry);
  for (const key of ['j', 'k'])
    await chair.done(`POST ${path}/comments`, { text, step: { number: 1, text } }, keyed(key.repeat(32)));
  const response = await chair.call('GET');
  expect(response.headers.get('Content-Type')).toBe('application/json');
  expect(await response.json()).toMatchObject({
    ...head,
    rulebook: { title: text },
    members: [{}, { name: text }],
    cases: [{ ...entry, log: [{}, { text }, { text, step: { text } }] }],
  });
});

test('bad input is refused with its place', async () => {
  const chair = await found(worker);
  const twice = { format: 1, cards: { forehand: 'CJ', skat: 'CJ' } };
  const cases = [
    ['POST /cases', '{', 400, ''],
    ['POST /cases', 'null', 422, 'scenario'],
    ['POST /cases', { szenario: WON }, 422, 'szenario'],
    ['POST /cases', { scenario: twice }, 422, expect.stringContaining('scenario.cards')],
    ['POST /cases', { scenario: WON, receivedOn: '31.2.' }, 422, 'receivedOn'],
    ['POST /cases', { scenario: WON, demand: { outcome: { verdict: 'x' } } }, 422, 'demand.outcome.verdict'],
    ['POST /cases', { scenario: { ...WON, description: 'x'.repeat(70_000) } }, 413, ''],
    ['POST /cases', { scenario: WON, enquiry: 'x'.repeat(600_000) }, 413, ''],
    ['POST /cases/none/comments', { text: ' ' }, 422, 'text'],
    ['POST /cases/none/comments', { text: 'x'.repeat(COLLECTION_LIMITS.comment + 1) }, 422, 'text'],
    ['POST /cases/none/comments', { text: 'x' }, 404, ''],
    ['PUT', { title: 'x', rulebook: { readings: { nothing: 'x' } } }, 422, 'rulebook.readings.nothing'],
    ['POST /members', { name: 'Anna', role: 'king' }, 422, 'role'],
    ['DELETE /members/constructor/link', undefined, 404, ''],
    ['DELETE /members/chair/link', undefined, 409, ''],
  ];
  for (const [route, body, status, path] of cases) {
    const response = await chair.call(route, body, after(1));
    expect([response.status, (await response.json()).error.path], route).toEqual([status, path]);
  }
  expect((await chair.done('GET')).version).toBe(1);
  await chair.done('POST /cases?unfinished=true', { scenario: { ...WON, start: { ...WON.start, bid: 19 } } });
});

test('the limits hold, also against writers at once, and removing makes room', async () => {
  const { cases, members, sharedBytes } = COLLECTION_LIMITS;
  const chair = await found(worker, { members: [{ id: 'former', name: 'Früher', role: 'member' }] });
  const set = (to) => worker.db.prepare(`UPDATE collections SET ${to} WHERE id = ?`).bind(chair.id).run();
  const path = await chair.addCase();
  await set(`cases = ${cases - 2}`);
  const added = await Promise.all(times(4, async () => refusalOf(await chair.call('POST /cases', { scenario: WON }))));
  expect(added.map(String).sort()).toEqual(['201,', '201,', '413,too-many-cases', '413,too-many-cases']);
  await set(`bytes = ${sharedBytes}`);
  expect(await refusalOf(await chair.call(`POST ${path}/comments`, { text: 'x' }))).toEqual([413, 'collection-full']);
  await chair.done(`DELETE ${path}`, undefined, after(1));
  await chair.addCase({ scenario: { format: 1 } });

  const invited = await Promise.all(times(members + 2, () => chair.call('POST /members', { name: 'Anna' })));
  expect(invited.filter(({ ok }) => ok)).toHaveLength(members);
  expect(await refusalOf(await chair.call('POST /members/former/link'))).toEqual([413, 'too-many-members']);
  const { id } = await invited.find(({ ok }) => ok).json();
  await chair.done(`POST /members/${id}/link`);
  await chair.done(`DELETE /members/${id}/link`);
  await chair.done('POST /members/former/link');
});

test('the operator’s commands in the docs give a chair a new link, and remove a collection', async () => {
  const chair = await found(worker);
  await chair.addCase();
  const docs = readFileSync(`${root}/docs/deploying.md`, 'utf8');
  const run = (start, hash) => {
    const command = new RegExp(`--command "(${start}.*)"`).exec(docs)[1];
    return worker.db.exec(command.replaceAll('THE_ID', chair.id).replace('THE_HASH', hash).replaceAll('\\$', '$'));
  };
  const hash = Buffer.from(await crypto.subtle.digest('SHA-256', Buffer.from('new'))).toString('hex');
  await run('SELECT id');
  await run('UPDATE collections', hash);
  expect([(await chair.call('GET')).status, (await holder(worker, chair.id, 'new').done('GET')).you]).toEqual([
    403,
    'chair',
  ]);
  await run('DELETE FROM collections');
  expect(await rowsOf(chair.id)).toEqual([null]);
});
