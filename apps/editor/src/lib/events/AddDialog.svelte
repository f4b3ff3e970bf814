<script lang="ts">
  import type { EventType, ScenarioEvent } from '@skatfall/engine/basics';
  import type { AllowedEvent } from '@skatfall/engine';
  import Dialog from '../ui/Dialog.svelte';
  import type { Bench } from '../workbench/bench.svelte.ts';
  import { newEntry, type Entry } from './entry.ts';
  import EventForm from './EventForm.svelte';
  import Palette from './Palette.svelte';
  import { names, t } from './words.ts';

  interface Props {
    bench: Bench;
    allowed: AllowedEvent[] | undefined;
    /** Goes straight to the form of this event. */
    initial?: Entry;
    onclose: () => void;
  }
  const { bench, allowed, initial, onclose }: Props = $props();
  let entry = $derived(initial);

  function pick(type: EventType): void {
    entry = newEntry(type, bench.table, allowed?.find((one) => one.type === type)?.by);
  }

  function insert(event: ScenarioEvent): void {
    bench.insert([event]);
    onclose();
  }
</script>

<Dialog title={entry ? names[entry.type].name : t.palette} wide={!entry} {onclose}>
  {#if entry}
    <EventForm
      initial={entry}
      seats={bench.scenario.table ?? 3}
      submitLabel={t.insert}
      cancelLabel={t.back}
      onsubmit={insert}
      oncancel={() => (entry = undefined)}
    />
  {:else}
    <Palette {allowed} onpick={pick} />
  {/if}
</Dialog>
