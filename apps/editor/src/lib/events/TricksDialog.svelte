<script lang="ts">
  import type { Problem } from '@skatfall/engine/basics';
  import { engine } from '../engine/client.ts';
  import { settings } from '../settings.ts';
  import ProblemText from '../transfer/ProblemText.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import type { Bench } from '../workbench/bench.svelte.ts';
  import { t } from './words.ts';

  const { bench, onclose }: { bench: Bench; onclose: () => void } = $props();
  let text = $state('');
  let error = $state.raw<Problem>();

  async function insert(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const result = await engine().parseTricks(text, { lang: settings.lang });
    if (!result.ok) return void (error = result.error);
    const whole = result.value.filter((cards) => cards.length === 3);
    bench.insert(whole.map((cards) => ({ type: 'trick', cards })));
    for (const card of result.value.slice(whole.length).flat()) bench.play(card);
    onclose();
  }
</script>

<Dialog title={t.typeTricks} {onclose}>
  <form class="stack" onsubmit={insert}>
    <label class="field">
      <span>{t.tricks}</span>
      <textarea rows="8" placeholder={t.tricksExample} spellcheck="false" required data-autofocus bind:value={text}
      ></textarea>
    </label>
    {#if error}<Notice kind="error"><ProblemText problem={error} /></Notice>{/if}
    <div class="row">
      <button class="button primary">{t.insert}</button>
      <button type="button" class="button" onclick={onclose}>{t.cancel}</button>
    </div>
  </form>
</Dialog>
