<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import type { Scenario } from '@skatfall/engine/basics';
  import { copyOf } from '../drafts/copy.ts';
  import { openAsDraft } from '../drafts/store.ts';
  import { engine } from '../engine/client.ts';
  import FileOpener from './FileOpener.svelte';
  import FileSaver from './FileSaver.svelte';
  import SourceDialog from './SourceDialog.svelte';
  import { t } from './words.ts';

  interface Props {
    scenario: Scenario;
    onchange: (scenario: Scenario) => void;
    onprint: () => void;
  }
  const { scenario, onchange, onprint }: Props = $props();
  const id = $props.id();
  let opener: FileOpener;
  let saver: FileSaver;

  /** Text that was typed but not applied waits for as long as the scenario stays the same. */
  let source = $state({ written: '', text: '', open: false });

  async function showSource(): Promise<void> {
    const written = await engine().writeScenario(scenario);
    source = { written, text: written === source.written ? source.text : written, open: true };
  }

  function apply(next: Scenario): void {
    if (source.text !== source.written) onchange(next);
    source = { written: '', text: '', open: false };
  }
</script>

{#snippet item(label: string, onclick: () => unknown)}
  <button class="button quiet" popovertarget={id} popovertargetaction="hide" {onclick}>{label}</button>
{/snippet}

<button class="button" popovertarget={id}>{t.file}<ChevronDown size={16} /></button>
<div {id} popover>
  {@render item(t.open, () => opener.choose())}
  {@render item(t.save.yaml, () => saver.save(scenario))}
  {@render item(t.save.json, () => saver.save(scenario, 'json'))}
  {@render item(t.save.iss, () => saver.saveIss(scenario))}
  <hr />
  {@render item(t.copy, () => openAsDraft(copyOf(scenario)))}
  {@render item(t.print, onprint)}
  {@render item(t.source, showSource)}
</div>

<FileOpener bind:this={opener} />
<FileSaver bind:this={saver} />
{#if source.open}<SourceDialog bind:text={source.text} onapply={apply} onclose={() => (source.open = false)} />{/if}

<style>
  [popover] {
    padding: 0.25rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: 0 0.5rem 1.5rem #0004;
  }
  @supports (position-area: bottom) {
    [popover] {
      position-area: bottom span-left;
      inset: auto;
      margin: 0.25rem 0;
    }
  }
  [popover] button {
    display: flex;
    justify-content: start;
    width: 100%;
  }
  hr {
    margin: 0.25rem 0;
    border: 0;
    border-top: 1px solid var(--line);
  }
</style>
