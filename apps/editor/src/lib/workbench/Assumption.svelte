<script lang="ts">
  import type { Branch, Scenario } from '@skatfall/engine/basics';
  import { engine } from '../engine/client.ts';
  import Notice from '../ui/Notice.svelte';
  import type { Bench } from './bench.svelte.ts';
  import { t } from './words.ts';

  const { bench }: { bench: Bench } = $props();

  /** The notice lasts while `scenario` is the current one. */
  let notice = $state.raw<{ scenario: Scenario; kind: keyof typeof t.assumed }>();

  /** What the engine can only choose from a range. The user must learn of it, or filler would decide the case. */
  const particulars = ({ cards, events }: Scenario): string =>
    JSON.stringify([
      cards,
      events.flatMap((event) => (event.type === 'skip' ? [event.cards, event.points, event.tricks] : [])),
    ]);

  /** Makes the branch's condition a fact of the scenario. */
  export async function enter(branch: Branch): Promise<void> {
    const { scenario, reviewer } = bench;
    const checked = reviewer.complete?.scenario;
    if (reviewer.busy || !checked) return;
    notice = { scenario, kind: 'working' };
    const next = await engine()
      .assume(checked, branch)
      .catch(() => undefined);
    if (bench.scenario !== scenario) return;
    if (next) bench.update(next);
    const kind = !next ? 'failed' : particulars(next) === particulars(checked) ? 'fact' : 'example';
    notice = { scenario: bench.scenario, kind };
  }
</script>

{#if notice?.scenario === bench.scenario}
  {const { kind } = $derived(notice)}
  <div tabindex="-1" {@attach (node) => node.focus()}>
    <Notice kind={kind === 'failed' || kind === 'example' ? 'warning' : 'info'}>
      <div class="row spread">
        {t.assumed[kind]}
        {#if kind === 'fact' || kind === 'example'}
          <button class="button" onclick={() => bench.undo()}>{t.takeBack}</button>
        {/if}
      </div>
    </Notice>
  </div>
{/if}

<style>
  div {
    outline: none;
  }
</style>
