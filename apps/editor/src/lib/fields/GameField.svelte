<script lang="ts">
  import { contractOf, GAME_TYPES, gameName, MODIFIERS, nameOf } from '@skatfall/engine/basics';
  import type { Contract, GameName } from '@skatfall/engine/basics';
  import { settings } from '../settings.ts';
  import Check from '../ui/Check.svelte';
  import Choice from '../ui/Choice.svelte';
  import { t } from './words.ts';

  const { game, onchange }: { game: GameName; onchange: (game: GameName) => void } = $props();
  const contract = $derived(contractOf(game));

  function change(changes: Partial<Contract>): void {
    const next = { ...contract, ...changes };
    onchange(next.type === 'unknown' ? 'unknown' : nameOf(next));
  }
</script>

<div class="games">
  <Choice
    label={t.game}
    options={[...GAME_TYPES, 'unknown'] as const}
    name={(type) => (type === 'unknown' ? t.unknownGame : gameName(type, settings.lang))}
    value={contract.type}
    onchange={(type) => change(type === 'null' ? { type, schneider: false, schwarz: false } : { type })}
  />
</div>
{#if contract.type !== 'unknown'}
  <fieldset class="field">
    <legend>{t.additions}</legend>
    <div class="choices">
      {#each MODIFIERS as modifier (modifier)}
        <Check
          pill
          label={t.modifiers[modifier]}
          checked={contract[modifier]}
          onchange={(on) => change({ [modifier]: on })}
        />
      {/each}
    </div>
  </fieldset>
{/if}

<style>
  /* The four suits share a row. */
  .games :global(.choice:nth-child(-n + 4)) {
    flex-basis: 22%;
  }
</style>
