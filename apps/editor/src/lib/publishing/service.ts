import type { Problem, Result, Scenario } from '@skatfall/engine/basics';
import type { Addresses, Playback } from '@skatfall/viewer/embedding';
import { settings } from '../settings.ts';
import { t } from './words.ts';

/** What lets its holder revise or withdraw a publication. */
export interface Key {
  id: string;
  editToken: string;
}

export interface Revision extends Addresses {
  id: string;
  revision: number;
}

export interface Published extends Revision {
  playback: Playback;
}

async function call<Reply>(path: string, method = 'GET', key?: Key, scenario?: Scenario): Promise<Result<Reply>> {
  try {
    const response = await fetch(`/api/v1/${path}?lang=${settings.lang}`, {
      method,
      headers: { 'Content-Type': 'application/json', ...(key && { Authorization: `Bearer ${key.editToken}` }) },
      body: JSON.stringify(scenario),
    });
    const body = response.status === 204 ? undefined : await response.json();
    if (response.ok) return { ok: true, value: body as Reply };
    const { code, message, path: place } = body.error as Problem;
    return { ok: false, error: { code, message, path: place } };
  } catch {
    // No connection, or a reply from something in between that is not ours.
    return { ok: false, error: { code: 'unreachable', message: t.unreachable, path: '' } };
  }
}

export const publish = (scenario: Scenario): Promise<Result<Revision & Key>> =>
  call('scenarios', 'POST', undefined, scenario);

export const revise = (key: Key, scenario: Scenario): Promise<Result<Revision>> =>
  call(`scenarios/${key.id}/revisions`, 'POST', key, scenario);

export const withdraw = (key: Key): Promise<Result<undefined>> => call(`scenarios/${key.id}`, 'DELETE', key);

export const checkKey = (key: Key): Promise<Result<undefined>> => call(`scenarios/${key.id}/token`, 'GET', key);

async function withPlayback<About>(path: string): Promise<Result<About & { playback: Playback }>> {
  const [about, playback] = await Promise.all([call<About>(path), call<Playback>(`${path}/playback`)]);
  if (!about.ok) return about;
  return playback.ok ? { ok: true, value: { ...about.value, playback: playback.value } } : playback;
}

export const libraryCase = (id: string): Promise<Result<Addresses & { playback: Playback }>> =>
  withPlayback(`cases/${encodeURIComponent(id)}`);

export const libraryPlayback = (id: string): Promise<Result<Playback>> => call(`cases/${id}/playback`);

export const revisionOf = (id: string, revision: number): Promise<Result<Published>> =>
  withPlayback(`scenarios/${encodeURIComponent(id)}/revisions/${revision}`);

export async function latest(id: string): Promise<Result<Published>> {
  const first = await call<{ latestRevision: number }>(`scenarios/${id}`);
  return first.ok ? revisionOf(id, first.value.latestRevision) : first;
}
