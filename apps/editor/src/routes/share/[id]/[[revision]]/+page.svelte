<script lang="ts">
  import { page } from '$app/state';
  import { textIn } from '@skatfall/engine/basics';
  import { EmbedChooser } from '@skatfall/viewer';
  import { libraryCase, revisionOf } from '#lib/publishing/service.ts';
  import { t } from '#lib/publishing/words.ts';
  import { settings } from '#lib/settings.ts';
  import Notice from '#lib/ui/Notice.svelte';
  import Page from '#lib/ui/Page.svelte';

  const { id = '', revision } = $derived(page.params);
  const loading = $derived(revision ? revisionOf(id, Number(revision)) : libraryCase(id));
</script>

<Page title={t.share}>
  {#await loading}
    <p class="muted" role="status">{t.working}</p>
  {:then found}
    {#if found.ok}
      {const { playback, url } = $derived(found.value)}
      <section class="panel stack">
        <h2><a href={url} data-sveltekit-reload>{textIn(playback.scenario.title, settings.lang) || t.untitled}</a></h2>
        {#if !revision}<p class="muted">{t.libraryMoves}</p>{/if}
        <EmbedChooser {playback} addresses={found.value} lang={settings.lang} />
      </section>
    {:else}
      <Notice kind="error">{found.error.message}</Notice>
    {/if}
  {/await}
</Page>
