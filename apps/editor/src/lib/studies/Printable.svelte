<!-- Inside a dialog: prints its content alone, over as many pages as it needs. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from './words.ts';

  const { children }: { children: Snippet } = $props();
</script>

<div class="printable stack">
  {@render children()}
  <p class="muted small print-only">{t.unofficial}</p>
</div>

<style>
  @media print {
    :global(body:has(dialog[open] .printable) :not(dialog[open], dialog[open] *, :has(dialog[open]))),
    :global(dialog:has(.printable) button) {
      display: none !important;
    }
    :global(dialog[open]:has(.printable)) {
      position: absolute;
      inset: 0 0 auto;
      width: auto !important;
      max-height: none !important;
      margin: 0 !important;
      overflow: visible;
      border: 0 !important;
      box-shadow: none !important;
    }
    :global(dialog:has(.printable)::backdrop) {
      display: none;
    }
  }
</style>
