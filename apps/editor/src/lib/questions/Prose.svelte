<script lang="ts">
  import type { Language } from '@skatfall/engine/basics';

  interface Props {
    label: string;
    value: string | undefined;
    lang: Language | undefined;
    /** In a browser that cannot fit the field to its text. */
    rows: number;
    onchange: (value: string) => void;
  }
  const { label, value = '', lang, rows, onchange }: Props = $props();
</script>

<label class="field">
  <span>{label}</span>
  <textarea {rows} {lang} bind:value={() => value, onchange}></textarea>
</label>

<style>
  textarea {
    field-sizing: content;
    width: 100%;
  }
</style>
