<script lang="ts">
  import Eraser from '@lucide/svelte/icons/eraser';
  import { isKnown, PLAYERS, type MaybeCard } from '@skatfall/engine/basics';
  import IconButton from '../ui/IconButton.svelte';
  import BesidePool from './BesidePool.svelte';
  import CardPool from './CardPool.svelte';
  import { dropZone } from './drag.ts';
  import { moved, placeOf, swapped, type Place, type Placed } from './placing.ts';
  import TypedCards from './TypedCards.svelte';
  import { placeName, t } from './words.ts';

  interface Props {
    cards: Placed | undefined;
    /** After skipped tricks, a card may also be known to have gone in them. */
    midGame?: boolean;
    onchange: (cards: Placed) => void;
  }
  const { cards = {}, midGame = false, onchange }: Props = $props();

  const group = $props.id();
  const places: Place[] = $derived([...PLAYERS, 'skat', 'defenders', ...(midGame ? (['played'] as const) : [])]);
  let picked: Place = $state('forehand');
  const active = $derived(places.includes(picked) ? picked : 'forehand');
  const pile = $derived(cards[active] ?? []);
  const placeAt = (place: Place) => (typed: MaybeCard[]) => onchange(moved(cards, typed.filter(isKnown), place));
</script>

<BesidePool>
  <fieldset class="field" {...dropZone<Place>('place', (card, place) => onchange(moved(cards, [card], place)))}>
    <legend class="visually-hidden">{t.placeAt}</legend>
    <div class="choices">
      {#each places as place (place)}
        <label class="choice" data-place={place}>
          <input type="radio" name={group} checked={place === active} onchange={() => (picked = place)} />
          {placeName(place)}
          {#if cards[place]?.length}<b>{cards[place].length}</b>{/if}
        </label>
      {/each}
    </div>
  </fieldset>
  <CardPool
    placeOf={(card) => placeOf(cards, card)}
    chosen={pile}
    oncard={(card) => onchange(moved(cards, [card], pile.includes(card) ? undefined : active))}
    onswap={(a, b) => onchange(swapped(cards, a, b))}
  />
</BesidePool>
<div class="typing">
  <div class="stack">
    <TypedCards label={t.typeCardsFor(placeName(active))} oncards={placeAt(active)} />
  </div>
  <IconButton
    icon={Eraser}
    label={t.clear(placeName(active))}
    disabled={pile.length === 0}
    onclick={() => onchange(moved(cards, pile))}
  />
</div>

<style>
  .typing {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: start;
    gap: 0.25rem;
  }
  .choice {
    gap: 0.25rem;
    padding-inline: 0.3rem;
  }
</style>
