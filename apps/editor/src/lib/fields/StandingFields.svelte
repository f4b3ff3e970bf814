<script lang="ts">
  import { PLAYERS, type EventOf } from '@skatfall/engine/basics';
  import Check from '../ui/Check.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import Select from '../ui/Select.svelte';
  import { patched, unlessEmpty } from './patch.ts';
  import { placeName, t } from './words.ts';

  type Skip = EventOf<'skip'>;
  interface Props {
    skip: Skip;
    /** `field` names the number that is being typed. */
    onchange: (skip: Skip, field?: string) => void;
  }
  const { skip, onchange }: Props = $props();

  const change = (changes: Partial<Skip>, field?: string): void => onchange(patched(skip, changes), field);
</script>

<div class="columns">
  <Select
    label={t.skipTo}
    options={[1, 2, 3, 4, 5, 6, 7, 8, 9, 10]}
    name={String}
    value={skip.to}
    onchange={(to) => change({ to })}
  />
  <Select
    label={t.lead}
    options={[undefined, ...PLAYERS]}
    name={placeName}
    value={skip.lead}
    onchange={(lead) => change({ lead })}
  />
</div>
{#each ['points', 'tricks'] as const as measure (measure)}
  <div class="columns">
    {#each ['declarer', 'defenders'] as const as side (side)}
      <NumberField
        label={t[measure][side]}
        placeholder={t.unknown}
        max={measure === 'points' ? 120 : 10}
        value={skip[measure]?.[side]}
        onchange={(value) =>
          change({ [measure]: unlessEmpty(patched(skip[measure], { [side]: value })) }, measure + side)}
      />
    {/each}
  </div>
{/each}
<p class="muted small">{t.skatCounts}</p>
<Check label={t.undecided} checked={skip.undecided} onchange={(on) => change({ undecided: on || undefined })} />
