import { textIn, type Result, type Text } from '@skatfall/engine/basics';
import { download, fileName } from '../files.ts';
import { settings } from '../settings.ts';
import { storedRecords } from '../storage/records.ts';
import { checkKey, latest, type Key } from './service.ts';
import { t } from './words.ts';

/** A publication of the user's own, with the latest revision that this browser has seen. */
export interface OwnPublication extends Key {
  title?: Text;
  revision: number;
}

export const ownPublications = storedRecords<OwnPublication>('publication');

/** By the id of a draft, the id of the publication that it feeds. */
export const draftPublications = storedRecords<string>('draft-publication');

export const titleOf = ({ title }: OwnPublication): string => textIn(title, settings.lang) || t.untitled;

export function saveKeyFile(own: OwnPublication): void {
  const { id, editToken } = own;
  const file = { format: 1, title: titleOf(own), url: `${location.origin}/s/${id}`, id, editToken };
  download(fileName(`${t.keyFile} ${titleOf(own)}`, 'json'), JSON.stringify(file, null, 2), 'application/json');
}

function keyIn(text: string): Key | undefined {
  try {
    const { id, editToken } = JSON.parse(text) as Record<string, unknown>;
    const isWord = (value: unknown): value is string => typeof value === 'string' && /^\w+$/.test(value);
    return isWord(id) && isWord(editToken) ? { id, editToken } : undefined;
  } catch {
    return undefined;
  }
}

/** The server checks the key first, so that a damaged file cannot replace a good key. */
export async function loadKeyFile(file: File): Promise<Result<OwnPublication>> {
  const key = keyIn(await file.text());
  if (!key) return { ok: false, error: { code: 'no-key', message: t.noKeyFile(file.name), path: '' } };
  const checked = await checkKey(key);
  const found = checked.ok ? await latest(key.id) : checked;
  if (!found.ok) return found;
  const own = { ...key, title: found.value.playback.scenario.title, revision: found.value.revision };
  ownPublications.set(key.id, own);
  return { ok: true, value: own };
}
