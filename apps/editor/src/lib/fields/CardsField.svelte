<script lang="ts">
  import { cardName, isKnown, UNKNOWN, type MaybeCard } from '@skatfall/engine/basics';
  import { Card as Face } from '@skatfall/viewer';
  import { settings } from '../settings.ts';
  import CardPool from './CardPool.svelte';
  import TypedCards from './TypedCards.svelte';
  import { t } from './words.ts';

  interface Props {
    label: string;
    cards: MaybeCard[];
    /** A new card replaces the chosen one. */
    single?: boolean;
    onchange: (cards: MaybeCard[]) => void;
  }
  const { label, cards, single = false, onchange }: Props = $props();

  function add(more: MaybeCard[]): void {
    onchange(single ? more.slice(-1) : [...cards.filter((card) => !isKnown(card) || !more.includes(card)), ...more]);
  }
  const remove = (index: number): void => onchange(cards.toSpliced(index, 1));
</script>

<fieldset class="field">
  <legend>{label}</legend>
  <div class="stack">
    <div class="row spread">
      <div class="chosen">
        {#each cards as card, index (index)}
          <button type="button" aria-label={t.removeCard(cardName(card, settings.lang))} onclick={() => remove(index)}>
            <Face {card} compact lang={settings.lang} deck={settings.deck} />
          </button>
        {:else}
          <span class="muted small">{t.noCards}</span>
        {/each}
      </div>
      <button type="button" class="button small" onclick={() => add([UNKNOWN])}>{t.unknownCard}</button>
    </div>
    <CardPool chosen={cards} oncard={(card) => (cards.includes(card) ? remove(cards.indexOf(card)) : add([card]))} />
    <TypedCards label={t.typeCards} oncards={add} />
  </div>
</fieldset>

<style>
  .chosen {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px;
    min-height: 2.5rem;
  }
  .chosen button {
    width: 2.9rem;
    padding: 0;
    border: 0;
    background: none;
    cursor: pointer;
  }
</style>
