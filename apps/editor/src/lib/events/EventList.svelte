<script lang="ts">
  import type { ScenarioEvent } from '@skatfall/engine/basics';
  import Dialog from '../ui/Dialog.svelte';
  import type { Bench } from '../workbench/bench.svelte.ts';
  import { entryOf, type Entry } from './entry.ts';
  import EventForm from './EventForm.svelte';
  import EventRow from './EventRow.svelte';
  import NextEvent from './NextEvent.svelte';
  import { names, t } from './words.ts';

  const { bench }: { bench: Bench } = $props();
  const events = $derived(bench.scenario.events);

  let editing = $state.raw<{ index: number; entry: Entry }>();
  let list: HTMLElement;

  function replace(index: number, event: ScenarioEvent): void {
    if (JSON.stringify(event) !== JSON.stringify(events[index])) bench.setEvents(events.with(index, event), index + 1);
    editing = undefined;
  }

  // Only the list scrolls to the current step. `scrollIntoView` would also pull the page away from the table.
  $effect(() => {
    const row = list.children[bench.step] as HTMLElement | undefined;
    if (row)
      list.scrollTop = Math.min(
        row.offsetTop,
        Math.max(list.scrollTop, row.offsetTop + row.offsetHeight - list.clientHeight),
      );
  });
</script>

<ol class="plain" aria-label={t.list} bind:this={list}>
  <EventRow {bench} step={0} onedit={() => (bench.tab = 'setup')} />
  {#each events as event, index (index)}
    <EventRow {bench} step={index + 1} {event} onedit={() => (editing = { index, entry: entryOf(event) })} />
  {/each}
</ol>
{#if events.length === 0}<p class="muted">{t.empty}</p>{/if}
<NextEvent {bench} />

{#if editing}
  {const { index, entry } = $derived(editing)}
  <Dialog title={names[entry.type].name} onclose={() => (editing = undefined)}>
    <EventForm
      initial={entry}
      seats={bench.scenario.table ?? 3}
      submitLabel={t.save}
      cancelLabel={t.cancel}
      onsubmit={(event) => replace(index, event)}
      oncancel={() => (editing = undefined)}
    />
  </Dialog>
{/if}

<style>
  ol {
    position: relative;
    max-height: 17rem;
    margin-inline: -0.5rem;
    overflow-y: auto;
  }
  @media (width >= 54rem) {
    ol {
      max-height: none;
    }
  }
</style>
