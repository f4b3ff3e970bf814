import { goto } from '$app/navigation';
import type { Problem, Result, Scenario } from '@skatfall/engine/basics';
import type { Collection } from '@skatfall/studies/collection';
import { createDraft, draftUrl, getDraft } from '../drafts/store.ts';
import { download, fileName } from '../files.ts';
import { settings } from '../settings.ts';
import { newId } from '../storage/records.ts';
import { studies } from '../studies/client.ts';
import { changeEntries, changeEntry, contentsOf, getCollection, type Entry, type StoredCollection } from './store.ts';
import { t } from './words.ts';

export const nameOf = ({ title }: { title: string }): string => title.trim() || t.untitled;

const problemText = ({ line, message }: Problem): string => (line ? `${t.line(line)}: ${message}` : message);

export async function readFile(file: File): Promise<Collection | string> {
  const read = await studies().readFile(file, settings.lang);
  return read.ok ? read.value : `${file.name}: ${problemText(read.error)}`;
}

const refusalOf = (result: Result<unknown>): string | undefined => (result.ok ? undefined : result.error.message);

/** Adds all, or none and says why: whatever a collection holds can be saved and opened again. */
export async function addEntries(id: string, added: Omit<Entry, 'id'>[]): Promise<string | undefined> {
  const collection = getCollection(id);
  if (!collection) return t.missing;
  const entries = added.map((entry) => ({ ...entry, id: newId() }));
  const grown = contentsOf({ ...collection, entries: [...collection.entries, ...entries] });
  const refusal = refusalOf(await studies().checkCollection(grown, settings.lang));
  if (!refusal) changeEntries(id, (present) => [...present, ...entries]);
  return refusal;
}

/** A library case's `expect` is its source's outcome, and must not pass for the committee's. */
export const undecided = (scenario: Scenario): Scenario =>
  scenario.provenance ? { ...scenario, expect: undefined, provenance: undefined } : scenario;

export async function saveFile(collection: StoredCollection): Promise<string | undefined> {
  const contents = contentsOf(collection);
  download(fileName(nameOf(collection), 'yaml'), await studies().writeCollection(contents), 'application/octet-stream');
  return refusalOf(await studies().checkCollection(contents, settings.lang));
}

export function openInEditor(id: string, entry: Entry): Promise<void> {
  const draftId = entry.draftId && getDraft(entry.draftId) ? entry.draftId : createDraft(entry.scenario);
  if (draftId !== entry.draftId) changeEntry(id, entry.id, { draftId });
  return goto(draftUrl(draftId));
}
