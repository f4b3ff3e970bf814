<script lang="ts">
  import { storageFailed } from '../storage/browser.ts';
  import Notice from '../ui/Notice.svelte';
  import { t } from './words.ts';
</script>

<svelte:window onbeforeunload={(event) => storageFailed() && event.preventDefault()} />

{#if storageFailed()}
  <div class="no-print">
    <Notice kind="error"><p><strong>{t.storageFailed}</strong> {t.storageAdvice}</p></Notice>
  </div>
{/if}

<style>
  div {
    position: sticky;
    top: 0;
    z-index: 5;
  }
</style>
