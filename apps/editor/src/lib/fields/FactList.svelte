<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash';
  import { LIMITS, type Holding } from '@skatfall/engine/basics';
  import IconButton from '../ui/IconButton.svelte';
  import HoldingField from './HoldingField.svelte';
  import { unlessEmpty } from './patch.ts';
  import { t } from './words.ts';

  interface Props {
    given: Holding[] | undefined;
    onchange: (given: Holding[] | undefined) => void;
  }
  const { given = [], onchange }: Props = $props();
</script>

<fieldset class="field">
  <legend>{t.facts}</legend>
  {#each given as holding, index (index)}
    <div class="fact" role="group" aria-label={t.fact(index + 1)}>
      <HoldingField {holding} onchange={(changed) => onchange(given.with(index, changed))} />
      <IconButton
        icon={Trash}
        label={t.removeFact(index + 1)}
        onclick={() => onchange(unlessEmpty(given.toSpliced(index, 1)))}
      />
    </div>
  {:else}
    <p class="muted small">{t.factsExample}</p>
  {/each}
  <button
    type="button"
    class="button"
    disabled={given.length >= LIMITS.holdings}
    onclick={() => onchange([...given, { seat: 'middlehand', suit: 'hearts', max: 0 }])}
  >
    <Plus size={16} />{t.addFact}
  </button>
</fieldset>

<style>
  .fact {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
  }
</style>
