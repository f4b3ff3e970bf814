<script lang="ts">
  import type { Snippet } from 'svelte';
  import Notice from '../ui/Notice.svelte';
  import { ownPublications, saveKeyFile, type OwnPublication } from './keys.ts';
  import { withdraw } from './service.ts';
  import { t } from './words.ts';

  const { own, onwithdrawn, children }: { own: OwnPublication; onwithdrawn: () => void; children?: Snippet } = $props();
  let asking = $state(false);
  let failure = $state<string>();

  async function confirmed(): Promise<void> {
    const key = own;
    const result = await withdraw(key);
    asking = false;
    if (result.ok || result.error.code === 'withdrawn') {
      onwithdrawn();
      ownPublications.remove(key.id);
    } else failure = result.error.message;
  }
</script>

<div class="row">
  {@render children?.()}
  <button class="button" onclick={() => saveKeyFile(own)}>{t.saveKey}</button>
  <button class="button danger" aria-expanded={asking} onclick={() => (asking = !asking)}>{t.withdraw} …</button>
</div>
{#if asking}
  <Notice kind="warning">
    <p>{t.withdrawWarning}</p>
    <div class="row">
      <button class="button danger" onclick={confirmed}>{t.withdrawForGood}</button>
      <button class="button" onclick={() => (asking = false)} {@attach (button) => button.focus()}>{t.cancel}</button>
    </div>
  </Notice>
{/if}
{#if failure}<Notice kind="error">{failure}</Notice>{/if}
