<script lang="ts">
  import type { Result } from '@skatfall/engine/basics';
  import { EmbedChooser } from '@skatfall/viewer';
  import { onMount } from 'svelte';
  import { settings } from '../settings.ts';
  import { storageFailed } from '../storage/browser.ts';
  import FileButton from '../ui/FileButton.svelte';
  import Notice from '../ui/Notice.svelte';
  import type { ToolProps } from '../workbench/tools.ts';
  import KeyActions from './KeyActions.svelte';
  import { draftPublications, loadKeyFile, ownPublications } from './keys.ts';
  import { latest, publish, revise, type Key, type Published } from './service.ts';
  import { t } from './words.ts';

  const { scenario, draftId, publishedId }: ToolProps = $props();
  const own = $derived(ownPublications.get(draftPublications.get(draftId) ?? publishedId ?? ''));

  let shown = $state.raw<Published>();
  let busy = $state(false);
  let failure = $state<string>();
  let news = $state<string>();
  const changed = $derived(JSON.stringify(shown?.playback.scenario) !== JSON.stringify(scenario));

  async function attempt<T>(request: Promise<Result<T>>): Promise<T | undefined> {
    [busy, failure, news] = [true, undefined, undefined];
    const result = await request;
    busy = false;
    if (result.ok) return result.value;
    failure = result.error.message;
    // It was withdrawn from another device, so the draft is free to be published anew.
    if (result.error.code === 'withdrawn' && own) ownPublications.remove(own.id);
  }

  async function refresh(): Promise<void> {
    const key = own;
    shown = undefined;
    if (!key) return;
    shown = await attempt(latest(key.id));
    if (shown) ownPublications.set(key.id, { ...key, title: shown.playback.scenario.title, revision: shown.revision });
  }

  async function publishAnew(): Promise<void> {
    // The dialog may be closed before the reply comes, and the key must be kept all the same.
    const [draft, { title }] = [draftId, scenario];
    const created = await attempt(publish(scenario));
    if (!created) return;
    ownPublications.set(created.id, { id: created.id, editToken: created.editToken, title, revision: 1 });
    draftPublications.set(draft, created.id);
    await refresh();
  }

  async function publishRevision(key: Key): Promise<void> {
    if (await attempt(revise(key, scenario))) await refresh();
  }

  async function takeKey([file]: [File, ...File[]]): Promise<void> {
    const key = await attempt(loadKeyFile(file));
    if (key?.id === publishedId) await refresh();
    else if (key) news = t.otherKey;
  }

  onMount(refresh);
</script>

{#if news}<Notice>{news}</Notice>{/if}
{#if failure}<Notice kind="error">{failure} {t.draftStays}</Notice>{/if}
{#if !own}
  <p>{t.intro}</p>
  <ul>
    {#each t.terms as term (term)}<li>{term}</li>{/each}
  </ul>
  <div class="row">
    <button class="button primary" disabled={busy} onclick={publishAnew}>{busy ? t.working : t.publish}</button>
  </div>
  {#if publishedId && !draftPublications.get(draftId)}
    <p class="muted">{t.copied}</p>
    <div class="row"><FileButton accept=".json" onfiles={takeKey}>{t.loadKey}</FileButton></div>
  {/if}
{:else}
  {#if shown}
    <Notice kind={changed ? 'warning' : 'info'}>
      <p>{changed ? t.changed(shown.revision) : t.current(shown.revision)}</p>
      <a href={shown.url} target="_blank">{shown.url}</a>
    </Notice>
  {:else if busy}
    <p class="muted" role="status">{t.working}</p>
  {/if}
  {#if shown ? changed : failure}
    <div class="row">
      {#if shown}
        <button class="button primary" disabled={busy} onclick={() => publishRevision(own)}>
          {t.revise(shown.revision + 1)}
        </button>
      {:else}
        <button class="button primary" onclick={refresh}>{t.retry}</button>
      {/if}
      <button class="button" disabled={busy} onclick={publishAnew}>{t.publishSeparately}</button>
    </div>
  {/if}
  <h3>{t.key}</h3>
  <p class="muted">{t.keyAdvice}</p>
  {#if storageFailed()}<Notice kind="error">{t.keyNotStored}</Notice>{/if}
  <KeyActions {own} onwithdrawn={() => ([news, failure] = [t.withdrawn, undefined])} />
  {#if shown}
    <h3>{t.share}</h3>
    <EmbedChooser playback={shown.playback} addresses={shown} lang={settings.lang} />
  {/if}
{/if}
<p><a href="/published">{t.own}</a></p>
