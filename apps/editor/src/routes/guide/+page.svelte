<script lang="ts">
  import { t } from '#lib/guide/words.ts';
  import Page from '#lib/ui/Page.svelte';
</script>

<Page title={t.title} lead={t.lead}>
  <nav class="row no-print" aria-label={t.contents}>
    {#each Object.entries(t.chapters) as [id, { title }] (id)}<a class="button" href="#{id}">{title}</a>{/each}
  </nav>
  {#each Object.entries(t.chapters) as [id, { title, steps, note, links }] (id)}
    <section {id} class="panel stack">
      <h2>{title}</h2>
      <ol>
        {#each steps as [action, text] (action)}<li><strong>{action}</strong> {text}</li>{/each}
      </ol>
      <p class="muted">{note}</p>
      <p class="row no-print">
        {#each Object.entries(links) as [href, label] (href)}<a class="button" {href}>{label}</a>{/each}
      </p>
    </section>
  {/each}
</Page>

<style>
  section {
    scroll-margin-top: 1rem;
  }
  ol {
    padding-left: 1.4rem;
  }
  li + li {
    margin-top: 0.5rem;
  }
</style>
