<script lang="ts">
  import { Player, Quiz } from '@skatfall/viewer';
  import { settings } from '../settings.ts';
  import Notice from '../ui/Notice.svelte';
  import type { Round } from './round.svelte.ts';
  import { titleOf } from './sources.ts';
  import { t } from './words.ts';

  const { round, onend }: { round: Round; onend: () => void } = $props();
  const { current, place, size, turns, missed } = $derived(round);
  const doubts = $derived(
    current?.entry.warnings.filter(({ gravity, code }) => gravity === 'doubtful' && code !== 'sampled') ?? [],
  );
  let replaying = $derived(place < 0);

  const focus = (heading: HTMLElement): void => heading.focus();
</script>

{#key place}
  <section class="panel stack" aria-labelledby="round-title">
    {#if current}
      {const { entry, scenario, url } = $derived(current)}
      <div class="row spread">
        <h2 id="round-title" tabindex="-1" {@attach focus}>
          {round.repeating ? t.again(turns.length - place) : t.question(place + 1, size)}
        </h2>
        <button class="button quiet" onclick={onend}>{t.quit}</button>
      </div>
      <Quiz question={entry.question} lang={settings.lang} onanswer={(correct) => round.answer(correct)} />
      {#if round.answered}
        {#if doubts.length > 0}
          <Notice kind="warning">
            {#each doubts as { message } (message)}<p>{message}</p>{/each}
          </Notice>
        {/if}
        <p class="muted small">
          {titleOf(current)}{#if entry.source}&nbsp;· {entry.source}{/if}
          {#if url}· <a href={url} target="_blank">{t.open}</a>{/if}
        </p>
        <div class="row">
          <button class="button primary" onclick={() => round.next()}>
            {place + 1 < turns.length ? t.next : t.finish}
          </button>
          <button class="button" aria-expanded={replaying} onclick={() => (replaying = !replaying)}>{t.replay}</button>
        </div>
        {#if replaying}
          <Player
            {scenario}
            ruling={entry.ruling}
            options={{ ruling: 'shown', deck: settings.deck, theme: settings.theme }}
          />
        {/if}
      {/if}
    {:else}
      <h2 id="round-title" tabindex="-1" {@attach focus}>{t.result}</h2>
      <p>{t.score(size - missed.length, size)}</p>
      {#if missed.length > 0}
        <p>{t.remembered}</p>
        <ul>
          {#each missed as item (item.id)}<li>{titleOf(item)}</li>{/each}
        </ul>
      {/if}
      <div><button class="button primary" onclick={onend}>{t.back}</button></div>
    {/if}
  </section>
{/key}

<style>
  h2 {
    outline: none;
    scroll-margin-top: 2rem;
  }
</style>
