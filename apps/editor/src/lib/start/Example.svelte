<script lang="ts">
  import { Stepper, Table } from '@skatfall/viewer';
  import type { Playback } from '@skatfall/viewer/embedding';
  import { settings } from '../settings.ts';
  import { t } from './words.ts';

  const { playback }: { playback: Playback } = $props();
  const { lang, deck } = $derived(settings);
  const { opening, timeline, decision } = $derived(playback.rulings[lang]);
  const last = $derived(timeline.length);
  let step = $derived(last);
  const entry = $derived(timeline[step - 1]);
</script>

<figure class="panel stack">
  <p class="muted small">{t.exampleSource}</p>
  <Table table={entry?.table ?? opening} {lang} {deck} />
  <Stepper {step} {last} {lang} onstep={(next) => (step = next)} />
  <figcaption aria-live="polite">
    {entry?.text ?? t.opening}
    {#if step === last}<strong>{decision}</strong>{/if}
  </figcaption>
</figure>

<style>
  figure {
    gap: 0.25rem;
  }
  figcaption {
    min-height: 4lh;
  }
</style>
