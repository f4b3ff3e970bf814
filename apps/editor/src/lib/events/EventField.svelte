<script lang="ts">
  import { PLAYERS, SEATS, UNKNOWN } from '@skatfall/engine/basics';
  import type { Claim, EventOf, GameName, Holding, MaybeCard } from '@skatfall/engine/basics';
  import CardPlacer from '../fields/CardPlacer.svelte';
  import CardsField from '../fields/CardsField.svelte';
  import ClaimField from '../fields/ClaimField.svelte';
  import FactList from '../fields/FactList.svelte';
  import GameField from '../fields/GameField.svelte';
  import { patched, unlessEmpty } from '../fields/patch.ts';
  import type { Placed } from '../fields/placing.ts';
  import StandingFields from '../fields/StandingFields.svelte';
  import { placeName, type PlaceName } from '../fields/words.ts';
  import Check from '../ui/Check.svelte';
  import Choice from '../ui/Choice.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import { changed, type Entry } from './entry.ts';
  import type { Field } from './forms.ts';
  import { fieldLabel, optionLabel, t } from './words.ts';

  interface Props {
    entry: Entry;
    name: string;
    field: Field;
    seats: 3 | 4;
  }
  let { entry = $bindable(), name, field, seats }: Props = $props();

  const label = $derived(fieldLabel(entry.type, name));
  const value = $derived(entry[name]);
  const set = (next: unknown): void => void (entry = changed(entry, name, next));

  function places({ players, also = [], optional }: Field & { kind: 'place' }): (PlaceName | undefined)[] {
    const offered = [...(seats === 4 && !players ? SEATS : PLAYERS), ...also, ...(optional ? [undefined] : [])];
    return [...new Set([...offered, value as PlaceName])];
  }
</script>

{#snippet cardList(caption: string)}
  <CardsField label={caption} cards={(value ?? []) as MaybeCard[]} onchange={(cards) => set(unlessEmpty(cards))} />
{/snippet}

{#if field.kind === 'place'}
  <Choice
    {label}
    options={places(field)}
    name={(place) => (place ? placeName(place) : t.nobody)}
    value={value as PlaceName | undefined}
    onchange={set}
  />
{:else if field.kind === 'option'}
  <Choice
    {label}
    options={field.optional ? [...field.options, undefined] : field.options}
    name={optionLabel}
    value={(value as string | undefined) ?? field.initial}
    onchange={(option) => set(option === field.initial ? undefined : option)}
  />
{:else if field.kind === 'flag'}
  <Check
    {label}
    checked={(value as boolean | undefined) ?? field.initial}
    onchange={(on) => set(on === field.initial ? undefined : on)}
  />
{:else if field.kind === 'number'}
  <NumberField {label} placeholder={field.initial?.toString()} value={value as number | undefined} onchange={set} />
{:else if field.kind === 'game'}
  <GameField game={value as GameName} onchange={set} />
{:else if field.kind === 'card'}
  <CardsField
    {label}
    single
    cards={value ? [value as MaybeCard] : []}
    onchange={([card]) => set(card ?? (entry.type === 'take-back' ? UNKNOWN : undefined))}
  />
{:else if field.kind === 'cards' && (entry.type === 'show-cards' || entry.type === 'move-cards')}
  <details {@attach (details) => void (details.open ||= !!value)}>
    <summary>{label} <span class="muted">({t.ifKnown})</span></summary>
    <div class="unlabelled">{@render cardList(label)}</div>
  </details>
{:else if field.kind === 'cards'}
  {@render cardList(entry.type === 'discard' ? `${label} (${t.ifKnown})` : label)}
{:else if field.kind === 'claim'}
  <ClaimField claim={value as Claim | undefined} onchange={set} />
{:else if field.kind === 'counts'}
  {const counts = $derived(value as Record<string, number | undefined>)}
  <fieldset class="field">
    <legend>{label}</legend>
    <div class="counts">
      {#each new Set([...PLAYERS, 'skat', ...Object.keys(counts)]) as place (place)}
        <NumberField
          label={placeName(place as PlaceName)}
          value={counts[place]}
          onchange={(count) => set(patched(counts, { [place]: count }))}
        />
      {/each}
    </div>
  </fieldset>
{:else if field.kind === 'standing'}
  <StandingFields skip={entry as EventOf<'skip'>} onchange={(skip) => (entry = skip)} />
{:else if field.kind === 'placed'}
  <h3>{label}</h3>
  <CardPlacer midGame cards={value as Placed | undefined} onchange={(cards) => set(unlessEmpty(cards))} />
{:else if field.kind === 'facts'}
  <FactList given={value as Holding[] | undefined} onchange={set} />
{/if}

<style>
  .counts {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5rem;
  }
  .unlabelled :global(legend) {
    display: none;
  }
</style>
