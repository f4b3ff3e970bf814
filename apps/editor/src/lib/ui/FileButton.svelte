<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    accept?: string;
    multiple?: boolean;
    onfiles: (files: [File, ...File[]]) => void;
    children: Snippet;
  }
  const { accept, multiple = false, onfiles, children }: Props = $props();
  let input: HTMLInputElement;

  function take(): void {
    const [first, ...rest] = input.files ?? [];
    // Otherwise choosing the same file again, after mending it, would do nothing.
    input.value = '';
    if (first) onfiles([first, ...rest]);
  }
</script>

<button type="button" class="button" onclick={() => input.click()}>{@render children()}</button>
<input bind:this={input} type="file" hidden {accept} {multiple} onchange={take} />
