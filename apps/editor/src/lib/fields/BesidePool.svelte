<script lang="ts">
  import type { Snippet } from 'svelte';

  /** `children` are a choice of places and then the pool. Where there is room, they stand side by side. */
  const { children }: { children: Snippet } = $props();
</script>

<div class="room"><div class="pair">{@render children()}</div></div>

<style>
  .room {
    container-type: inline-size;
  }
  .pair {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem 0.75rem;
  }
  @container (width >= 27rem) {
    .pair {
      --control: 1.75rem;
      grid-template-columns: minmax(8.5rem, 1fr) minmax(0, 22rem);
    }
    .pair :global(.choices) {
      flex-direction: column;
    }
  }
</style>
