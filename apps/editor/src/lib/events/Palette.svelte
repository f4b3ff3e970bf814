<script lang="ts">
  import type { EventType } from '@skatfall/engine/basics';
  import type { AllowedEvent } from '@skatfall/engine';
  import { matches } from '../search.ts';
  import Check from '../ui/Check.svelte';
  import { EVENT_TYPES, FORMS, GROUPS } from './forms.ts';
  import { names, t } from './words.ts';

  interface Props {
    /** Absent where the engine cannot say. Everything is on offer then. */
    allowed: AllowedEvent[] | undefined;
    onpick: (type: EventType) => void;
  }
  const { allowed, onpick }: Props = $props();

  let query = $state('');
  let showAll = $state(false);

  const fits = (type: EventType): boolean => allowed?.some((one) => one.type === type) ?? true;
  const due = (type: EventType): boolean => allowed?.some((one) => one.type === type && one.expected) ?? false;
  const found = (type: EventType): boolean => matches(`${names[type].name} ${names[type].also}`, query);

  const shown = $derived(EVENT_TYPES.filter((type) => (query.trim() ? found(type) : showAll || fits(type))));

  /** Enter takes the best match: one that fits here, and is found by its very name. */
  function pickBest(event: SubmitEvent): void {
    event.preventDefault();
    const rank = (type: EventType): number => 2 * Number(fits(type)) + Number(matches(names[type].name, query));
    const [best] = shown.toSorted((a, b) => rank(b) - rank(a));
    if (best && query.trim()) onpick(best);
  }

  /** On a phone, the keyboard would cover the list. */
  function focusUnlessTouch(input: HTMLElement): void {
    if (!matchMedia('(pointer: coarse)').matches) queueMicrotask(() => input.focus());
  }
</script>

<form class="field" onsubmit={pickBest}>
  <input
    type="search"
    aria-label={t.search}
    placeholder={t.searchExample}
    bind:value={query}
    {@attach focusUnlessTouch}
  />
</form>
<div class="groups">
  {#each GROUPS as group (group)}
    {const types = $derived(shown.filter((type) => FORMS[type][0] === group))}
    {#if types.length > 0}
      <section>
        <h3 class="muted small">{t.groups[group]}</h3>
        {#each types as type (type)}
          <button class={['button quiet', { due: due(type) }]} onclick={() => onpick(type)}>
            {names[type].name}
            {#if due(type)}<span class="badge">{t.expected}</span>{/if}
            {#if !fits(type)}<span class="muted small">{t.notNow}</span>{/if}
          </button>
        {/each}
      </section>
    {/if}
  {/each}
</div>
{#if shown.length === 0}<p class="muted" role="status">{t.nothingFound}</p>{/if}
{#if allowed && !query.trim()}<Check label={t.showAll} checked={showAll} onchange={(on) => (showAll = on)} />{/if}

<style>
  .groups {
    columns: 16rem;
  }
  section {
    padding-bottom: 0.75rem;
    break-inside: avoid;
  }
  h3 {
    padding: 0.25rem 0.5rem;
    border-bottom: 1px solid var(--line);
  }
  button {
    justify-content: space-between;
    display: flex;
    width: 100%;
    min-height: calc(var(--control) - 0.25rem);
    padding-inline: 0.5rem;
    text-align: left;
  }
  button span {
    font-weight: 400;
    white-space: nowrap;
  }
  .due {
    font-weight: 600;
  }
</style>
