<script lang="ts">
  import type { ScenarioEvent, Text } from '@skatfall/engine/basics';
  import { engine } from '../engine/client.ts';
  import { patched } from '../fields/patch.ts';
  import TextField from '../fields/TextField.svelte';
  import { settings } from '../settings.ts';
  import Check from '../ui/Check.svelte';
  import Notice from '../ui/Notice.svelte';
  import { eventOf, type Entry } from './entry.ts';
  import EventField from './EventField.svelte';
  import { FORMS } from './forms.ts';
  import { complaint, t } from './words.ts';

  interface Props {
    initial: Entry;
    seats: 3 | 4;
    submitLabel: string;
    cancelLabel: string;
    onsubmit: (event: ScenarioEvent) => void;
    oncancel: () => void;
  }
  const { initial, seats, submitLabel, cancelLabel, onsubmit, oncancel }: Props = $props();

  let entry = $derived(initial);
  let error = $state('');
  let busy = false;

  const change = (changes: Partial<Entry>): void => void (entry = patched(entry, changes));

  /** Only an event that is malformed in itself is held back. One that does not fit the game is flagged in the list. */
  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    if ((event.target as Element).querySelector('[data-pending]')) return void (error = t.pending);
    busy = true;
    const result = await engine()
      .checkEvent(eventOf(entry), seats, settings.lang)
      .finally(() => (busy = false));
    if (result.ok) onsubmit(result.value);
    else error = complaint(entry.type, result.error);
  }

  const focusFirst = (form: HTMLElement): void =>
    form.querySelector<HTMLElement>(':checked, input:not([type=radio]), select, [tabindex="0"]')?.focus();
</script>

<form class="stack" novalidate onsubmit={submit} {@attach focusFirst}>
  {#each Object.entries(FORMS[entry.type][1]) as [name, field] (name)}
    <EventField bind:entry {name} {field} {seats} />
  {/each}
  <details open={!!(initial.says || initial.note || initial.disputed) || initial.type === 'remark'}>
    <summary>{t.more}</summary>
    <div class="stack">
      <TextField label={t.says} text={entry.says as Text | undefined} onchange={(says) => change({ says })} />
      <p class="muted small">{t.saysHint}</p>
      <TextField label={t.note} rows={2} text={entry.note as Text | undefined} onchange={(note) => change({ note })} />
      <Check label={t.disputed} checked={!!entry.disputed} onchange={(on) => change({ disputed: on || undefined })} />
    </div>
  </details>
  <div class="stack submit">
    {#if error}<Notice kind="error">{error}</Notice>{/if}
    <div class="row">
      <button class="button primary">{submitLabel}</button>
      <button type="button" class="button" onclick={oncancel}>{cancelLabel}</button>
    </div>
  </div>
</form>

<style>
  .submit {
    position: sticky;
    bottom: 0;
    margin-bottom: calc(-1 * var(--gutter));
    padding-block: 0.75rem;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }
</style>
