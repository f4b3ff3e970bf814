<!-- One question a screen. As soon as the verdict stands, it is read out above the next one. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { Decision } from '@skatfall/viewer';
  import { tick, type Snippet } from 'svelte';
  import { inDeck } from '../deck-words.ts';
  import { engine } from '../engine/client.ts';
  import { settings } from '../settings.ts';
  import Notice from '../ui/Notice.svelte';
  import { t as ui } from '../ui/words.ts';
  import { LINKS } from '../workbench/links.ts';
  import Answers from './Answers.svelte';
  import { caseIn } from './link.ts';
  import Result from './Result.svelte';
  import type { Prompt, Screen } from './screen.ts';
  import Trail from './Trail.svelte';
  import { t } from './words.ts';

  const query = $derived(page.url.search.slice(1));
  const fragment = $derived(new URLSearchParams(page.url.hash.slice(1)));
  const sent = $derived(fragment.get('case'));

  let screen = $state.raw<Screen>();
  let busy = $state(true);
  let top = $state<HTMLElement>();
  const { trail = [], prompt, result, problem }: Partial<Screen> = $derived(screen ?? {});
  const declarer = $derived(result?.ruling.timeline.at(-1)?.table.declarer ?? result?.ruling.opening.declarer);

  $effect(() => {
    let dropped = false;
    busy = true;
    void engine()
      .screenAt(query, sent === null ? undefined : caseIn(sent), settings.lang)
      .catch((error: Error): Screen => ({ trail: [], problem: error.message }))
      .then(async (next) => {
        if (dropped) return;
        [screen, busy] = [next, false];
        await tick();
        top?.focus({ preventScroll: true });
      });
    return () => (dropped = true);
  });

  /** The names stay, unless an earlier answer is changed: the seats may then be others. */
  function go(to: string, hash = page.url.hash): void {
    if (!busy) void goto(`/ask?${to}${hash}`);
  }
</script>

{#snippet question({ text, looksBack, ways, columns, usual, pass }: Prompt)}
  <section class="stack" aria-labelledby="question">
    <h2 id="question">{inDeck(text)}</h2>
    {#if looksBack}<p class="muted small">{t.looksBack}</p>{/if}
    <Answers
      answers={ways}
      {columns}
      {usual}
      onanswer={(way) => go(way.query)}
      onpass={pass ? () => go(pass) : undefined}
    />
  </section>
{/snippet}

{#snippet next(branches: Snippet<[boolean]>)}
  {const { ruling, scenario, replies, askBid } = $derived(result!)}
  {#if ruling.score !== undefined && !prompt}
    <p class="entry" data-entry>
      <span>{t.entry}: {(declarer && (fragment.get(declarer) ?? scenario.players?.[declarer])) || t.declarer}</span>
      <b>{ruling.score < 0 ? '−' : '+'}{Math.abs(ruling.score)}</b>
    </p>
  {/if}
  {#if prompt}{@render question(prompt)}{/if}
  {#if replies.length > 0}
    <section class="stack" aria-labelledby="replies">
      <h2 id="replies">{t.replies}</h2>
      <Answers answers={replies} onanswer={(way) => go(way.query)} />
    </section>
  {/if}
  {#if askBid && !prompt}
    <p class="muted small">
      {ruling.steps.find(({ rule }) => rule === 'bid-unknown')?.text}
      <button class="button link" onclick={() => go(askBid)}>{t.enterBid}</button>
    </p>
  {/if}
  {#if !ruling.verdict}{@render branches(!prompt)}{/if}
{/snippet}

<div class="screen stack" bind:this={top} tabindex="-1" aria-busy={busy} data-result>
  {#if problem}
    <Notice kind="error">{problem}</Notice>
  {:else if result}
    <div class="panel">
      <Decision ruling={result.ruling} deck={settings.deck} links={LINKS} folded instead={next} />
    </div>
    <Result {...result} />
  {:else if prompt}
    {@render question(prompt)}
  {:else}
    <p class="muted" role="status">{ui.working}</p>
  {/if}
  <Trail {trail} onchange={(index) => go(trail[index]!.query, sent === null ? '' : `#case=${sent}`)} />
  <p><a class="button link" href="/ask">{t.again}</a></p>
</div>

<style>
  .screen {
    --answer: 3.25rem;
    gap: 1rem;
    max-width: 36rem;
    outline: none;
  }
  .screen[aria-busy='true'] {
    opacity: 0.6;
    transition: opacity 0s 0.15s;
  }
  section {
    gap: 0.5rem;
    margin-block: 0.25rem;
  }
  .entry {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1rem;
    padding: 0.6rem 0.8rem;
    border: 2px solid var(--accent);
    border-radius: var(--radius);
  }
  .entry span {
    min-width: 0;
  }
  .entry b {
    font-size: 1.6rem;
  }
</style>
