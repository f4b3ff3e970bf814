import type { Scenario } from '@skatfall/engine/basics';
import { getDraft } from '../drafts/store.ts';
import { settings } from '../settings.ts';
import { emptyScenario } from '../setup/beginning.ts';
import { newId } from '../storage/records.ts';
import type { Opened } from './bench.svelte.ts';
import { t } from './words.ts';

async function libraryCase(id: string): Promise<Scenario> {
  const response = await fetch(`/library/${encodeURIComponent(id)}.json`).catch(() => undefined);
  if (!response) throw new Error(t.unreachable);
  // The site answers an unknown address with its page.
  return response.json().catch(() => Promise.reject(new Error(t.noSuchCase)));
}

async function publication(id: string, revision: string): Promise<Scenario> {
  const url = `/api/v1/scenarios/${encodeURIComponent(id)}/revisions/${encodeURIComponent(revision)}?lang=${settings.lang}`;
  const body: { scenario?: Scenario; error?: { message: string } } = await fetch(url)
    .then((response) => response.json())
    .catch(() => ({}));
  if (!body.scenario) throw new Error(body.error?.message ?? t.unreachable);
  return body.scenario;
}

/** What the address asks for. A copy becomes a draft only with its first change. Rejects with words for the user. */
export async function openFrom(query: Pick<URLSearchParams, 'get'>): Promise<Opened> {
  const [draftId, caseId, publishedId] = ['draft', 'case', 'published'].map((name) => query.get(name));
  if (draftId) {
    const draft = getDraft(draftId);
    if (!draft) throw new Error(t.noSuchDraft);
    return draft;
  }
  const id = newId();
  if (caseId) return { id, scenario: await libraryCase(caseId) };
  if (publishedId) return { id, publishedId, scenario: await publication(publishedId, query.get('revision') ?? '1') };
  return { id, scenario: emptyScenario() };
}
