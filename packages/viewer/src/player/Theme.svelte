<script lang="ts">
  import type { Language } from '@skatfall/engine/basics';
  import type { Snippet } from 'svelte';
  import type { EmbedOptions } from '../embedding/options.ts';

  const { theme, lang, children }: { theme: EmbedOptions['theme']; lang: Language; children: Snippet } = $props();
</script>

<!-- Every inherited style and every variable is set anew, and no length is in rem: the host's page must not reach in. -->
<div class={theme} {lang} dir="ltr">{@render children()}</div>

<style>
  div {
    all: initial;
    --surface: light-dark(#fff, #242523);
    --sunken: light-dark(#f4f2ed, #1c1d1b);
    --text: light-dark(#23241f, #e4e3de);
    --muted: light-dark(#5f6059, #a9aaa2);
    --line: light-dark(#dedbd3, #3a3b38);
    --edge: light-dark(#b5b2a9, #5c5d58);
    --accent: light-dark(#1f6b4a, #7cc9a2);
    --on-accent: light-dark(#fff, #10231a);
    --accent-soft: light-dark(#e4f1ea, #24382e);
    --warning: light-dark(#8a5a00, #e5b65c);
    --warning-soft: light-dark(#fcf2da, #3a3120);
    --danger: light-dark(#b3261e, #f2a29b);
    --danger-soft: light-dark(#fbe9e7, #3f2725);
    display: block;
    container-type: inline-size;
    contain-intrinsic-inline-size: 640px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--surface);
    color: var(--text);
    color-scheme: light dark;
    font:
      15px/1.45 system-ui,
      sans-serif;
    overflow-wrap: anywhere;
  }
  .light {
    color-scheme: light;
  }
  .dark {
    color-scheme: dark;
  }
  div :global(:focus-visible:not([tabindex='-1'])) {
    outline: 2px solid var(--accent);
  }
</style>
