<script lang="ts">
  import { textIn, type Text } from '@skatfall/engine/basics';
  import { settings } from '../settings.ts';
  import { withWords } from './patch.ts';

  interface Props {
    label: string;
    text: Text | undefined;
    autofocus?: boolean;
    rows?: number;
    onchange: (text: Text | undefined) => void;
  }
  const { label, text, autofocus, rows, onchange }: Props = $props();

  const attributes = $derived({
    value: (typeof text === 'object' ? text[settings.lang] : text) ?? '',
    maxlength: rows ? 10_000 : 500,
    placeholder: textIn(text, settings.lang),
    'data-autofocus': autofocus,
    oninput: (event: { currentTarget: { value: string } }) =>
      onchange(withWords(text, settings.lang, event.currentTarget.value)),
  });
</script>

<label class="field">
  <span>{label}</span>
  {#if rows}<textarea {rows} {...attributes}></textarea>{:else}<input {...attributes} />{/if}
</label>
