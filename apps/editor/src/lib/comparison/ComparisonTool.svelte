<script lang="ts">
  import type { Scenario } from '@skatfall/engine/basics';
  import { titleOf } from '../drafts/copy.ts';
  import CasePicker from '../studies/CasePicker.svelte';
  import Choice from '../ui/Choice.svelte';
  import type { ToolProps } from '../workbench/tools.ts';
  import BothEditions from './BothEditions.svelte';
  import SideBySide from './SideBySide.svelte';
  import { t } from './words.ts';

  const { scenario }: ToolProps = $props();
  let mode = $state<'edition' | 'case'>('edition');
  let other = $state.raw<Scenario>();
</script>

<div class="no-print">
  <Choice label={t.against} options={['edition', 'case'] as const} name={(each) => t.modes[each]} bind:value={mode} />
</div>
{#if mode === 'edition'}
  <BothEditions {scenario} />
{:else if other}
  <div class="no-print">
    <button class="button" onclick={() => (other = undefined)} {@attach (button) => button.focus()}>{t.another}</button>
  </div>
  <SideBySide left={scenario} right={other} names={[titleOf(scenario), titleOf(other)]} />
{:else}
  <CasePicker onpick={(pick) => (other = pick.scenario)} />
{/if}
