<script lang="ts">
  import type { MaybeCard } from '@skatfall/engine/basics';
  import { engine } from '../engine/client.ts';
  import { settings } from '../settings.ts';
  import Notice from '../ui/Notice.svelte';
  import { t } from './words.ts';

  const { label, oncards }: { label: string; oncards: (cards: MaybeCard[]) => void } = $props();
  let text = $state('');
  let error = $state('');

  async function take(): Promise<void> {
    const [typed, deliver] = [text, oncards];
    if (typed.trim() === '') return;
    const result = await engine().parseCards(typed, { lang: settings.lang });
    // Leaving the field and pressing its button may both ask.
    if (text !== typed) return;
    error = result.ok ? '' : result.error.message;
    if (!result.ok) return;
    text = '';
    deliver(result.value);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    // Enter would otherwise send the form around this field.
    event.preventDefault();
    void take();
  }

  /** A one-line field would join the lines of a pasted hand without a separator. */
  function onpaste(event: ClipboardEvent & { currentTarget: HTMLInputElement }): void {
    const input = event.currentTarget;
    const pasted = event.clipboardData?.getData('text').trim() ?? '';
    event.preventDefault();
    input.setRangeText(pasted.replace(/,?\s*[\r\n]\s*/g, ', '), input.selectionStart!, input.selectionEnd!, 'end');
    text = input.value;
  }
</script>

<div class="row">
  <input
    aria-label={label}
    aria-invalid={error !== ''}
    placeholder={t.cardsExample}
    autocapitalize="off"
    spellcheck="false"
    data-pending={text.trim() !== '' || undefined}
    bind:value={text}
    {onkeydown}
    {onpaste}
    onblur={() => document.hasFocus() && take()}
  />
  <button type="button" class="button" onclick={take}>{t.take}</button>
</div>
{#if error}<Notice kind="error">{error}</Notice>{/if}

<style>
  input {
    flex: 1;
    width: 0;
  }
</style>
