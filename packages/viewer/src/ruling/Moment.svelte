<script lang="ts">
  import type { Language, TimelineEntry } from '@skatfall/engine/basics';
  import { WORDS } from '../words.ts';

  const { entry, lang }: { entry: TimelineEntry; lang: Language } = $props();
  const t = $derived(WORDS[lang]);
  const caveats = $derived(
    [
      entry.status === 'sampled' && t.status.sampled,
      entry.steps.some(({ basis }) => basis === 'derived') && t.basis.derived,
    ].filter(Boolean),
  );
</script>

<p>
  <b>{t.ifCalledNow}:</b>
  {entry.decision}
  {#if caveats.length > 0}<em>({caveats.join(', ')})</em>{/if}
</p>

<style>
  p {
    margin: 0;
    color: var(--muted);
    font-size: 0.9em;
  }
  em {
    color: var(--warning);
  }
</style>
