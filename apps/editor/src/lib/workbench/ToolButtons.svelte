<script lang="ts">
  import type { Ruling, Scenario } from '@skatfall/engine/basics';
  import { settings } from '../settings.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import type { Bench } from './bench.svelte.ts';
  import { TOOLS, type Tool } from './tools.ts';
  import { t } from './words.ts';

  const { bench }: { bench: Bench } = $props();
  let open = $state.raw<Tool>();
  const close = (): void => (open = undefined);

  // A tool keeps the last scenario that was ruled as a whole, while one of its own changes is being checked.
  let last: { scenario: Scenario; ruling: Ruling } | undefined;
  const ruled = $derived.by(() => {
    const { scenario, ruling, problem } = bench.reviewer.complete ?? {};
    if (scenario && ruling && !problem) last = { scenario, ruling };
    return last;
  });

  // A tool never starts on the ruling of an earlier edit.
  let ready = $state(false);
  $effect(() => {
    if (!open) ready = false;
    else if (!bench.reviewer.busy && !bench.review?.problem) ready = true;
  });
</script>

{#if TOOLS.length > 0}
  <div class="row" role="group" aria-label={t.tools}>
    {#each TOOLS as tool (tool)}
      <button class="button" disabled={!!bench.review?.problem} onclick={() => (open = tool)}>
        {tool.name[settings.lang]}
      </button>
    {/each}
  </div>
{/if}

{#if open}
  <Dialog title={open.name[settings.lang]} wide onclose={close}>
    {#await open.load()}
      <p class="muted" role="status">{t.working}</p>
    {:then { default: Content }}
      {#if ready && ruled}
        <Content
          {...ruled}
          draftId={bench.id}
          publishedId={bench.publishedId}
          update={(next, typing) => bench.update(next, typing)}
          {close}
        />
      {:else}
        <p class="muted" role="status">{bench.review?.problem?.message ?? t.working}</p>
      {/if}
    {:catch}
      <Notice kind="error">{t.unreachable}</Notice>
    {/await}
  </Dialog>
{/if}

<style>
  .row {
    gap: 0.3rem;
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
  }
  button {
    flex: 1 1 auto;
    padding-inline: 0.5rem;
    font-size: 0.875rem;
  }
</style>
