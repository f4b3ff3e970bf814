<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import IconButton from './IconButton.svelte';
  import { t } from './words.ts';

  interface Props {
    title: string;
    wide?: boolean;
    /** The dialog is open while it is mounted, so this must unmount it. */
    onclose: () => void;
    children: Snippet;
  }
  const { title, wide = false, onclose, children }: Props = $props();
  const id = $props.id();

  function show(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    dialog.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    // A dialog that is removed rather than closed does not hand the focus back by itself.
    return () => queueMicrotask(() => document.querySelector('dialog[open]') ?? opener?.focus());
  }
</script>

<dialog class={{ wide }} aria-labelledby={id} {onclose} {@attach show}>
  <div class="head">
    <h2 {id}>{title}</h2>
    <IconButton icon={X} label={t.close} onclick={onclose} />
  </div>
  <div class="body stack">{@render children()}</div>
</dialog>

<style>
  dialog {
    width: min(32rem, 100vw - 1rem);
    max-width: none;
    max-height: calc(100dvh - 2 * min(6dvh, 4vw));
    margin: min(6dvh, 4vw) auto auto;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 1.5);
    background: var(--surface);
    color: var(--text);
    box-shadow: 0 1rem 3rem #0005;
    overscroll-behavior: contain;
  }
  dialog::backdrop {
    background: #0007;
  }
  .wide {
    width: min(60rem, 100vw - 1rem);
  }
  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0.6rem 0.5rem 0.25rem var(--gutter);
  }
  .body {
    padding: 0.25rem var(--gutter) var(--gutter);
  }
</style>
