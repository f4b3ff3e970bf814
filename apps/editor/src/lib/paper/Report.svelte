<script lang="ts">
  import Notice from '../ui/Notice.svelte';
  import { t } from '../ui/words.ts';
  import type { Writing } from './writing.svelte.ts';

  const { writing }: { writing: Writing } = $props();
  $effect(() => () => writing.stop());
</script>

<p role="status">{writing.report || (writing.busy ? t.working : '')}</p>
{#if writing.failure}<Notice kind="error">{writing.failure}</Notice>{/if}

<style>
  p {
    min-height: 1lh;
    overflow-wrap: anywhere;
  }
</style>
