<script lang="ts">
  import { actorName, gameName, type Scenario } from '@skatfall/engine/basics';
  import { openAsDraft } from '../drafts/store.ts';
  import type { IssFile } from '../engine/texts.ts';
  import { matches } from '../search.ts';
  import { settings } from '../settings.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import ProblemText from './ProblemText.svelte';
  import { t } from './words.ts';

  const { file, onclose }: { file: IssFile; onclose: () => void } = $props();
  let query = $state('');

  function summary({ events }: Scenario): string {
    const announced = events.find((event) => event.type === 'announce');
    return announced
      ? `${actorName(announced.by, settings.lang)}: ${gameName(announced.game, settings.lang)}`
      : t.passedIn;
  }

  const shown = $derived(file.games.filter(({ id, scenario }) => matches(`${id} ${summary(scenario)}`, query)));
</script>

<Dialog title={t.pickGame} {onclose}>
  {#if file.cut}<Notice>{t.cut}</Notice>{/if}
  {#if file.broken.length > 0}
    <Notice kind="warning">
      <details>
        <summary>{t.broken(file.broken.length)}</summary>
        {#each file.broken as problem (problem)}<ProblemText {problem} />{/each}
      </details>
    </Notice>
  {/if}
  <input type="search" aria-label={t.searchGames} placeholder={t.searchGames} data-autofocus bind:value={query} />
  <div>
    {#each shown as game (game)}
      <button class="button quiet" onclick={() => openAsDraft(game.scenario).then(onclose)}>
        <b>{game.id}</b>
        <span>{summary(game.scenario)}</span>
      </button>
    {:else}
      <p class="muted">{t.noGames}</p>
    {/each}
  </div>
</Dialog>

<style>
  button {
    justify-content: space-between;
    width: 100%;
    text-align: right;
  }
</style>
