import { readScenario, readWithRepairs, writeScenario } from '@skatfall/engine';
import type { Language, LanguageOption, Result, Scenario } from '@skatfall/engine/basics';
import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, stringify, type Node } from 'yaml';
import { COLLECTION_LIMITS, type Collection } from './collection.ts';
import { FAULTS, IN_SCENARIO, type CollectionFault } from './faults.ts';

const KEYS = ['collection', 'title', 'description', 'scenarios'];

const isTooLarge = (text: string): boolean =>
  text.length > COLLECTION_LIMITS.bytes || new TextEncoder().encode(text).length > COLLECTION_LIMITS.bytes;

/** An entry is read from its own text, so that it may be written in every way that a scenario's file may. */
function readEntry(text: string, node: Node, index: number, lines: LineCounter, lang: Language): Result<Scenario> {
  const [start, end] = node.range!;
  const { line, col } = lines.linePos(start);
  const read = readScenario(text.slice(start, end).replace(new RegExp(`\n {0,${col - 1}}`, 'g'), '\n'), { lang });
  if (read.ok) return read;
  const { code, message, path } = read.error;
  return {
    ok: false,
    error: {
      code,
      message: IN_SCENARIO[lang](index + 1, message),
      path: `scenarios[${index}]${path && '.'}${path}`,
      line: line + (read.error.line ?? 1) - 1,
    },
  };
}

function readAsWritten(text: string, lang: Language): Result<Collection> {
  const lines = new LineCounter();
  const fail = (code: CollectionFault, path = '', detail = '', offset?: number): Result<never> => ({
    ok: false,
    error: {
      code,
      message: FAULTS[lang][code](detail.slice(0, 100)),
      path,
      ...(offset !== undefined && { line: lines.linePos(offset).line }),
    },
  });
  const { contents, errors } = parseDocument(text, { schema: 'failsafe', lineCounter: lines, prettyErrors: false });
  if (errors[0]) return fail('syntax', '', errors[0].message, errors[0].pos[0]);
  for (const { key } of isMap(contents) ? contents.items : []) if (isScalar(key)) key.value = String(key).toLowerCase();
  if (!isMap(contents) || !contents.has('collection')) return fail('not-a-collection');
  const version = String(contents.get('collection'));
  if (version !== '1') return fail('unsupported-format', 'collection', version);
  for (const { key, value } of contents.items) {
    const name = String(key).slice(0, 40);
    if (!KEYS.includes(name)) return fail('unknown-key', name, name, key?.range[0]);
    if (name !== 'scenarios' && !isScalar(value)) return fail('wrong-type', name, name, key.range[0]);
  }
  const entries: unknown = contents.get('scenarios');
  if (!isSeq(entries)) return fail('not-a-collection', 'scenarios');
  if (entries.items.length > COLLECTION_LIMITS.scenarios) return fail('too-many-scenarios', 'scenarios');

  const scenarios: Scenario[] = [];
  for (const [index, node] of entries.items.entries()) {
    const read = isNode(node) ? readEntry(text, node, index, lines, lang) : fail('not-a-collection', 'scenarios');
    if (!read.ok) return read;
    scenarios.push(read.value);
  }
  const [title, description] = ['title', 'description'].map((key) => String(contents.get(key) ?? ''));
  return { ok: true, value: { collection: 1, title: title!, ...(description && { description }), scenarios } };
}

/** Reads YAML or JSON. */
export function readCollection(text: string, { lang = 'de' }: LanguageOption = {}): Result<Collection> {
  if (isTooLarge(text))
    return { ok: false, error: { code: 'too-large', message: FAULTS[lang]['too-large'](''), path: '' } };
  return readWithRepairs(text, (attempt) => readAsWritten(attempt, lang));
}

/** The text to save. Reading it gives the collection back. */
export function writeCollection({ title, description, scenarios }: Collection): string {
  const head = stringify({ collection: 1, title, description: description || undefined }, { lineWidth: 0 });
  const entries = scenarios.map((scenario) => `  - ${writeScenario(scenario).replace(/\n(?=[^\n])/g, '\n    ')}`);
  return `${head}scenarios:${entries.length > 0 ? '' : ' []'}\n${entries.join('')}`;
}
