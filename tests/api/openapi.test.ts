import { readFileSync } from 'node:fs';
import { Validator } from '@seriousme/openapi-schema-validator';
import { CASES, ruleWithCases } from '@skatfall/cases';
import { scenarioJsonSchema } from '@skatfall/engine';
import { randomScenario } from '@skatfall/engine/testing';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { beforeAll, expect, test } from 'vitest';
import app from '../../apps/api/src/index.ts';
import { ruling } from '../../apps/api/src/openapi/ruling-schema.ts';
import { workerForSuite } from '../support/suite.ts';
import { bearer, getJson, post, publish, WON } from './kit.ts';

const worker = workerForSuite();
const ajv = new Ajv2020({ strict: false, validateFormats: false, code: { optimize: false } });
let description;

beforeAll(async () => {
  description = await getJson(worker, '/api/v1/openapi.json');
  ajv.addSchema(description, 'api');
});

const faults = ({ $ref }, value) => (!$ref || ajv.validate(`api${$ref}`, value) ? [] : ajv.errors);

test('the description is valid OpenAPI 3.1', async () => {
  const validator = new Validator();
  expect(await validator.validate(structuredClone(description))).toEqual({ valid: true });
  expect(validator.version).toBe('3.1');
});

test('it describes exactly the routes that programs call', () => {
  const served = app.routes
    .filter(({ method, path }) => method !== 'ALL' && /^\/(api|oembed)/.test(path))
    .map(({ method, path }) => `${method.toLowerCase()} ${path.replace(/:(\w+)/g, '{$1}')}`);
  const described = Object.entries(description.paths).flatMap(([path, item]) =>
    Object.keys(item).map((method) => `${method} ${path}`),
  );
  expect(new Set(described)).toEqual(new Set(served));
});

// Those of collections are held against the description in their own file.
test('every route answers as it is described', async () => {
  const { id, editToken, url } = await publish(worker);
  for (const [template, item] of Object.entries(description.paths)) {
    if (template.includes('collections')) continue;
    const path = template.replace('{id}', template.includes('cases') ? CASES[0].id : id).replace('{revision}', '1');
    for (const method of ['get', 'post'].filter((each) => item[each])) {
      const response = await (method === 'get'
        ? worker.fetch(`${path}?url=${url}`, { headers: bearer(editToken) })
        : post(
            worker,
            path,
            path.endsWith('quizzes') ? JSON.stringify({ title: 'Quiz', scenarios: [CASES[0].scenario] }) : WON,
            bearer(editToken),
          ));
      expect(response.ok, path).toBe(true);
      if (response.status === 204) continue;
      const { schema } = item[method].responses[response.status].content['application/json'];
      expect(faults(schema, await response.json()), path).toEqual([]);
    }
  }
  expect(faults({ $ref: '#/components/schemas/Error' }, await getJson(worker, '/api/v1/cases/none'))).toEqual([]);
});

test('real rulings satisfy the schema, and have no key that it leaves out', () => {
  const scenarios = [
    ...CASES.map(({ scenario }) => scenario),
    ...Array.from({ length: 40 }, (_, seed) => randomScenario(seed)),
  ];
  const rulings = scenarios.map((scenario) => ruleWithCases(scenario, { nodes: 200_000 })).filter(({ ok }) => ok);
  expect(rulings.length).toBeGreaterThan(CASES.length);
  for (const { value } of rulings) {
    expect(ruling.parse(value)).toEqual(value);
    expect(faults({ $ref: '#/components/schemas/Ruling' }, JSON.parse(JSON.stringify(value)))).toEqual([]);
  }
});

test('the scenario’s schema is served, and takes the library but no misspelt key', async () => {
  expect(await getJson(worker, '/api/v1/scenario.schema.json')).toEqual(scenarioJsonSchema());
  const schema = { $ref: '#/components/schemas/Scenario' };
  for (const { id, scenario } of CASES) expect(faults(schema, scenario), id).toEqual([]);
  expect(faults(schema, { ...WON, evnts: [] })).not.toEqual([]);
});

/** Every route, parameter, status, field and list value, one to a line. Wording and constraints are left out. */
function promisesOf(node, path = '') {
  if (Array.isArray(node)) return node.flatMap((item) => promisesOf(item, path));
  if (typeof node !== 'object' || node === null) return [`${path} = ${node}`];
  const holdsFields = path.endsWith('/properties');
  const ignored = /^(info|title|summary|description|required|pattern|(min|max)\w*|additionalProperties)$/;
  return Object.entries(node)
    .filter(([key]) => holdsFields || !ignored.test(key))
    .flatMap(([key, value]) => {
      const below = key === 'anyOf' || key === 'oneOf' ? path : `${path}/${key === 'const' ? 'enum' : key}`;
      return [below, ...promisesOf(value, below)];
    });
}

const removed = (before, after) => [...new Set(promisesOf(before)).difference(new Set(promisesOf(after)))];

test('nothing that release 1 described has been removed', () => {
  const released = JSON.parse(readFileSync(new URL('../fixtures/api/openapi-1.json', import.meta.url), 'utf8'));
  expect(removed(released, description)).toEqual([]);
});

test('that check notices a removal, and lets an addition pass', () => {
  const smaller = structuredClone(description);
  delete smaller.components.schemas.Ruling.properties.score;
  smaller.components.schemas.Verdict.enum.shift();
  expect(removed(description, smaller)).toEqual(
    expect.arrayContaining(['/components/schemas/Ruling/properties/score', '/components/schemas/Verdict/enum = won']),
  );
  expect(removed(smaller, description)).toEqual([]);
});
