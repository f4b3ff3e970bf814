<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Plus from '@lucide/svelte/icons/plus';
  import Printer from '@lucide/svelte/icons/printer';
  import { EDITIONS } from '@skatfall/engine/basics';
  import type { Assessment } from '@skatfall/studies';
  import BothEditions from '../comparison/BothEditions.svelte';
  import { titleOf } from '../drafts/copy.ts';
  import { t as shared } from '../studies/words.ts';
  import Check from '../ui/Check.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import { nameOf, openInEditor, saveFile } from './actions.ts';
  import AddDialog from './AddDialog.svelte';
  import { Assessments } from './assessments.svelte.ts';
  import DecisionDialog from './DecisionDialog.svelte';
  import EntryRow from './EntryRow.svelte';
  import Report from './Report.svelte';
  import { changeEntries, changeEntry, saveCollection, type Entry, type StoredCollection } from './store.ts';
  import { t } from './words.ts';

  const { collection }: { collection: StoredCollection } = $props();
  const assessments = new Assessments();
  let dialog = $state.raw<{ name: 'add' } | { name: 'decide' | 'compare'; entry: Entry }>();
  let removed = $state.raw<{ entry: Entry; index: number }[]>([]);
  let onlyDisagreements = $state(false);
  let problem = $state<string>();

  const rows = $derived(
    collection.entries.map((entry, index) => ({
      ...entry,
      entry,
      number: index + 1,
      result: assessments.of(entry.scenario),
    })),
  );
  const ready = $derived(rows.filter(({ result }) => result).length);
  const count = (test: (row: Assessment) => unknown): number =>
    rows.filter(({ result }) => result?.ok && test(result.value)).length;
  const agrees = ({ mismatches, editionsDiffer }: Assessment): boolean => mismatches.length === 0 && !editionsDiffer;
  const shown = $derived(rows.filter(({ result }) => !onlyDisagreements || !result?.ok || !agrees(result.value)));
  const close = (): void => (dialog = undefined);

  $effect(() => void (ready < rows.length && assessments.request(rows.map(({ scenario }) => scenario))));
  $effect(() => () => void assessments.request([]));

  function act(action: 'open' | 'decide' | 'compare' | 'up' | 'remove', entry: Entry, index: number): void {
    if (action === 'open') return void openInEditor(collection.id, entry);
    if (action === 'up')
      return changeEntries(collection.id, (all) => all.toSpliced(index - 1, 2, entry, all[index - 1]!));
    if (action !== 'remove') return void (dialog = { name: action, entry });
    removed = [...removed, { entry, index }];
    changeEntries(collection.id, (all) => all.toSpliced(index, 1));
  }

  function restore(gone: (typeof removed)[number]): void {
    changeEntries(collection.id, (all) => all.toSpliced(gone.index, 0, gone.entry));
    removed = removed.filter((other) => other !== gone);
  }
</script>

<Page title={nameOf(collection)} wide>
  {#snippet actions()}
    <button class="button primary" onclick={() => (dialog = { name: 'add' })}><Plus size={18} />{t.add}</button>
    <button class="button" onclick={async () => (problem = await saveFile(collection))}>
      <Download size={18} />{t.save}
    </button>
    <button class="button" disabled={ready < rows.length} onclick={() => print()}>
      <Printer size={18} />{t.report}
    </button>
    {#if rows.length > 0}<a class="button" href="/trainer?from={encodeURIComponent(collection.id)}">
        {t.questions}
      </a>{/if}
  {/snippet}
  <div class="about no-print">
    <label class="field">
      <span>{t.name}</span>
      <input bind:value={() => collection.title, (title) => saveCollection({ ...collection, title })} />
    </label>
    <label class="field">
      <span>{t.description}</span>
      <textarea
        rows="1"
        bind:value={() => collection.description ?? '', (description) => saveCollection({ ...collection, description })}
      ></textarea>
    </label>
  </div>
  <p class="description print-only">{collection.description}</p>
  <div class="stack no-print" hidden={!problem && removed.length === 0}>
    {#if problem}<Notice kind="error">{t.unreadable} {problem}</Notice>{/if}
    {#each removed as gone (gone)}
      <Notice>
        <div class="row spread">
          <p>{t.takenOut(titleOf(gone.entry.scenario))}</p>
          <button class="button" onclick={() => restore(gone)}>{t.restore}</button>
        </div>
      </Notice>
    {/each}
  </div>

  {#if rows.length === 0}
    <p class="panel">{t.empty}</p>
  {:else}
    <div class="row spread">
      <p role="status" aria-busy={ready < rows.length}>
        {#if ready < rows.length}
          {t.progress(ready, rows.length)}
        {:else}
          {t.tally(
            rows.length,
            count((row) => row.mismatches.length),
            count((row) => row.editionsDiffer),
            count((row) => !row.isDecided),
          )}
        {/if}
      </p>
      <div class="no-print">
        <Check label={t.onlyDisagreements} checked={onlyDisagreements} onchange={(on) => (onlyDisagreements = on)} />
      </div>
    </div>
    <div class="panel">
      <table>
        <thead>
          <tr>
            <th scope="col" class="case">{t.columns.case}</th>
            <th scope="col">{t.columns.committee}</th>
            {#each EDITIONS as edition (edition)}<th scope="col">{t.engine(shared.editions[edition])}</th>{/each}
            <th scope="col">{t.columns.finding}</th>
          </tr>
        </thead>
        <tbody>
          {#each shown as { id, number, scenario, result, entry } (id)}
            <EntryRow {number} {scenario} {result} onaction={(action) => act(action, entry, number - 1)} />
          {/each}
        </tbody>
      </table>
    </div>
    <Report rows={shown} />
  {/if}
  <p class="muted small no-print"><a href="/collections">{t.all}</a> · {t.kept}</p>
  <p class="muted small print-only">{shared.unofficial}</p>
</Page>

{#if dialog?.name === 'add'}
  <AddDialog id={collection.id} onclose={close} />
{:else if dialog?.name === 'compare'}
  <Dialog title={titleOf(dialog.entry.scenario)} wide onclose={close}>
    <BothEditions scenario={dialog.entry.scenario} />
  </Dialog>
{:else if dialog}
  {const { id, scenario } = $derived(dialog.entry)}
  {const result = $derived(assessments.of(scenario))}
  <DecisionDialog
    {scenario}
    outcome={result?.ok ? result.value.editions[scenario.edition] : undefined}
    onsave={(expect) => {
      changeEntry(collection.id, id, { scenario: { ...scenario, expect, provenance: undefined } });
      close();
    }}
    onclose={close}
  />
{/if}

<style>
  .about {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 2fr);
    gap: 0.75rem;
  }
  textarea {
    field-sizing: content;
  }
  [hidden] {
    display: none;
  }
  p {
    min-width: 0;
  }
  .description {
    white-space: pre-line;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }
  th {
    padding: 0.25rem 0.5rem;
    color: var(--muted);
    font-size: 0.85rem;
    text-align: left;
  }
  .case {
    width: 26%;
  }
  @media screen and (width < 52rem) {
    .about {
      grid-template-columns: minmax(0, 1fr);
    }
    thead {
      display: none;
    }
  }
  @media print {
    table {
      font-size: 0.8rem;
    }
  }
</style>
