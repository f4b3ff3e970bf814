<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    lead?: string;
    wide?: boolean;
    actions?: Snippet;
    children: Snippet;
  }
  const { title, lead, wide = false, actions, children }: Props = $props();
</script>

<svelte:head><title>{title} · Skatfall</title></svelte:head>

<div class={['page stack', { wide }]}>
  <div class="row spread">
    <h1>{title}</h1>
    {#if actions}<div class="row no-print">{@render actions()}</div>{/if}
  </div>
  {#if lead}<p class="muted">{lead}</p>{/if}
  {@render children()}
</div>

<style>
  .page {
    gap: 1rem;
    max-width: 56rem;
    margin: 0 auto;
    padding: 1.5rem var(--gutter);
  }
  .wide {
    max-width: 84rem;
  }
</style>
