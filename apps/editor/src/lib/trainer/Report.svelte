<script lang="ts">
  import Notice from '../ui/Notice.svelte';
  import type { Prepared } from './preparation.svelte.ts';
  import { titleOf } from './sources.ts';
  import { t } from './words.ts';

  const { ready, leftOut }: Prepared = $props();

  const warned = $derived(
    ready
      .filter(({ entry }) => entry.warnings.length > 0)
      .map((item) => ({ ...item, reason: item.entry.warnings.map(({ message }) => message).join(' ') })),
  );
  const doubtful = $derived(warned.some(({ entry }) => entry.warnings.some(({ gravity }) => gravity === 'doubtful')));
</script>

{#snippet list(summary: string, items: Prepared['leftOut'], open: boolean)}
  {#if items.length > 0}
    <details {open}>
      <summary>{summary}</summary>
      <ul>
        {#each items as item (item.id)}
          <li>
            {#if item.url}<a href={item.url}>{titleOf(item)}</a>{:else}{titleOf(item)}{/if}: {item.reason}
          </li>
        {/each}
      </ul>
    </details>
  {/if}
{/snippet}

<Notice kind={doubtful || ready.length === 0 ? 'warning' : 'info'}>
  <p>{ready.length > 0 ? t.exported(ready.length) : t.nothing}</p>
  {@render list(t.leftOut(leftOut.length), leftOut, ready.length === 0)}
  {@render list(t.warned(warned.length), warned, doubtful)}
</Notice>

<style>
  summary {
    padding-block: 0.2rem;
    cursor: pointer;
  }
  ul {
    padding-left: 1.2rem;
  }
</style>
