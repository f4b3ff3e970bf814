<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import type { Bench } from './bench.svelte.ts';
  import { headlineOf } from './problem.ts';
  import { t } from './words.ts';

  const { bench }: { bench: Bench } = $props();
  let rulingInView = $state(true);

  const { reviewer } = $derived(bench);
  const text = $derived(
    bench.review?.problem ? headlineOf(bench.review) : reviewer.slow ? t.working : reviewer.complete?.ruling?.decision,
  );

  const panel = (): HTMLElement => document.getElementById('ruling')!;

  $effect(() => {
    const observer = new IntersectionObserver((entries) => (rulingInView = entries.at(-1)!.isIntersecting), {
      rootMargin: '0px 0px -80px 0px',
    });
    observer.observe(panel());
    return () => observer.disconnect();
  });

  function show(): void {
    panel().scrollIntoView();
    panel().focus();
  }
</script>

<!-- Where the ruling lies below the fold, its one sentence stays in view. -->
{#if text && !rulingInView && !bench.blank}
  <button onclick={show}><span><b>{t.ruling}:</b> {text}</span><ArrowDown size={18} /></button>
{/if}

<style>
  button {
    position: fixed;
    inset: auto 0 0;
    z-index: 4;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.5rem;
    min-height: 2.75rem;
    padding: 0.3rem var(--gutter);
    border: 0;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.875rem;
    text-align: left;
    cursor: pointer;
  }
  span {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  @media (width < 74rem) {
    :global(html:has(#ruling)) {
      scroll-padding-bottom: 3.5rem;
    }
  }
  @media (width >= 74rem) {
    button {
      display: none;
    }
  }
</style>
