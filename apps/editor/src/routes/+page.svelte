<script lang="ts">
  import { libraryPlayback } from '#lib/publishing/service.ts';
  import Example from '#lib/start/Example.svelte';
  import { t } from '#lib/start/words.ts';

  const EXAMPLE = 'skge-284-2007-two-promises';
</script>

<svelte:head><title>Skatfall</title></svelte:head>

<div class="start stack">
  <div class="hero">
    <div class="stack">
      <h1>{t.headline}</h1>
      <p class="lead">{t.lead}</p>
      <p class="row">
        <a class="button primary" href="/editor?case={EXAMPLE}">{t.example}</a>
        <a class="button" href="/editor">{t.create}</a>
      </p>
      <p class="muted small">{t.noAccount}</p>
    </div>
    <div class="example">
      {#await libraryPlayback(EXAMPLE) then found}{#if found.ok}<Example playback={found.value} />{/if}{/await}
    </div>
  </div>

  <div class="readers">
    {#each Object.entries(t.readers) as [id, { title, text }] (id)}
      <section class="panel stack">
        <h2><a href="/guide#{id}">{title}</a></h2>
        <p>{text}</p>
      </section>
    {/each}
  </div>

  <section class="stack">
    <h2>{t.limitsTitle}</h2>
    <ul class="stack">
      {#each t.limits as limit (limit)}<li>{limit}</li>{/each}
    </ul>
    <p class="row"><a class="button" href="/cases">{t.library}</a><a class="button" href="/rules">{t.rules}</a></p>
  </section>
</div>

<style>
  .start {
    gap: 2rem;
    max-width: 72rem;
    margin: 0 auto;
    padding: clamp(1.25rem, 4vw, 3rem) var(--gutter) 1rem;
  }
  .hero,
  .readers {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(var(--column), 100%), 1fr));
  }
  .hero {
    --column: 24rem;
    align-items: center;
    gap: 2rem 3rem;
  }
  .hero > .stack {
    gap: 1rem;
  }
  h1 {
    font-size: clamp(1.6rem, 4vw, 2.4rem);
    line-height: 1.15;
    text-wrap: balance;
  }
  /* Holds the room while the example loads. */
  .example {
    min-height: 36rem;
  }
  .lead {
    font-size: 1.1rem;
  }
  .hero .button {
    min-height: 2.75rem;
    flex: 1 1 auto;
    max-width: 24rem;
    padding-inline: 1.1rem;
  }
  .readers {
    --column: 16rem;
    gap: 1rem;
  }
  .readers h2 {
    font-size: 1rem;
  }
  ul {
    gap: 0.4rem;
    max-width: 48rem;
    padding-left: 1.2rem;
  }
</style>
