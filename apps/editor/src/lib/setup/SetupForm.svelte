<script lang="ts">
  import { BID_VALUES } from '@skatfall/engine';
  import { matadorsName, PLAYERS, type Matadors, type Seat, type Start } from '@skatfall/engine/basics';
  import FactList from '../fields/FactList.svelte';
  import GameField from '../fields/GameField.svelte';
  import { patched } from '../fields/patch.ts';
  import StandingFields from '../fields/StandingFields.svelte';
  import { placeName } from '../fields/words.ts';
  import { settings } from '../settings.ts';
  import Choice from '../ui/Choice.svelte';
  import Select from '../ui/Select.svelte';
  import type { Bench } from '../workbench/bench.svelte.ts';
  import {
    beginningOf,
    BEGINNINGS,
    knownIn,
    openingSkip,
    withBeginning,
    withKnown,
    withOpeningSkip,
  } from './beginning.ts';
  import { t } from './words.ts';

  const { bench }: { bench: Bench } = $props();
  const scenario = $derived(bench.scenario);
  const start = $derived(scenario.start);
  const skip = $derived(openingSkip(scenario));

  const MATADORS = (['with', 'without'] as const).flatMap((word) =>
    Array.from({ length: 11 }, (_, index): Matadors => `${word} ${index + 1}`),
  );

  const changeStart = (changes: Partial<Start>): void => bench.update({ ...scenario, start: patched(start, changes) });
</script>

<div class="beginning">
  <Choice
    label={t.beginning}
    options={BEGINNINGS}
    name={(beginning) => t.beginnings[beginning]}
    value={beginningOf(scenario)}
    onchange={(beginning) => bench.update(withBeginning(scenario, beginning))}
  />
</div>
<Choice
  label={t.table}
  options={[3, 4] as const}
  name={(seats) => t.tables[seats]}
  value={scenario.table ?? 3}
  onchange={(seats) => bench.update(patched(scenario, { table: seats === 4 ? 4 : undefined }))}
/>
{#if start}
  <Choice
    label={t.declarer}
    options={PLAYERS as readonly Seat[]}
    name={placeName}
    value={start.declarer}
    onchange={(declarer) => changeStart({ declarer })}
  />
  {#if start.game}<GameField game={start.game} onchange={(game) => changeStart({ game })} />{/if}
  <div class="columns">
    <Select
      label={t.bid}
      options={BID_VALUES}
      name={String}
      value={start.bid ?? 18}
      onchange={(bid) => changeStart({ bid })}
    />
    <Select
      label={t.matadors}
      options={[undefined, ...MATADORS]}
      name={(matadors) => (matadors ? matadorsName(matadors, settings.lang) : t.fromCards)}
      value={start.matadors}
      onchange={(matadors) => changeStart({ matadors })}
    />
  </div>
{/if}
{#if skip}
  <StandingFields {skip} onchange={(changed, typing) => bench.update(withOpeningSkip(scenario, changed), typing)} />
{/if}
<FactList
  given={knownIn(scenario, bench.placingNow).given}
  onchange={(given) => bench.update(withKnown(scenario, bench.placingNow, { given }))}
/>

<style>
  .beginning :global(.choice) {
    flex-basis: 40%;
  }
</style>
