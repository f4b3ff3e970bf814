<script lang="ts">
  import type { Problem, Scenario } from '@skatfall/engine/basics';
  import { engine } from '../engine/client.ts';
  import { settings } from '../settings.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import ProblemText from './ProblemText.svelte';
  import { t } from './words.ts';

  interface Props {
    text: string;
    onapply: (scenario: Scenario) => void;
    onclose: () => void;
  }
  let { text = $bindable(), onapply, onclose }: Props = $props();
  let problem = $state.raw<Problem>();
  let area: HTMLTextAreaElement;

  function selectLine(line: number): void {
    const lines = text.split('\n');
    const end = lines.slice(0, line).join('\n').length;
    area.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
    area.focus();
  }

  async function apply(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const result = await engine().readScenario(text, { lang: settings.lang });
    if (result.ok) return onapply(result.value);
    problem = result.error;
    if (problem.line) selectLine(problem.line);
  }
</script>

<Dialog title={t.source} wide {onclose}>
  <form class="stack" onsubmit={apply}>
    <p class="muted small">{t.sourceHint}</p>
    <textarea aria-label={t.source} spellcheck="false" autocapitalize="off" bind:this={area} bind:value={text}
    ></textarea>
    {#if problem}<Notice kind="error"><ProblemText {problem} /></Notice>{/if}
    <div class="row">
      <button class="button primary">{t.apply}</button>
      <button type="button" class="button" onclick={onclose}>{t.cancel}</button>
    </div>
  </form>
</Dialog>

<style>
  textarea {
    height: 55dvh;
    font-family: ui-monospace, monospace;
    font-size: 0.85rem;
  }
</style>
