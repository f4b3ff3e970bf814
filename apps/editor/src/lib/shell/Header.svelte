<script lang="ts">
  import { afterNavigate } from '$app/navigation';
  import { page } from '$app/state';
  import Menu from '@lucide/svelte/icons/menu';
  import Settings from '@lucide/svelte/icons/settings';
  import IconButton from '../ui/IconButton.svelte';
  import SettingsDialog from './SettingsDialog.svelte';
  import { t } from './words.ts';

  const PAGES = ['editor', 'drafts', 'cases', 'rules', 'collections', 'map', 'trainer', 'guide'] as const;

  let unfolded = $state(false);
  let settingsOpen = $state(false);
  const current = $derived(page.url.pathname.split('/')[1]);

  afterNavigate(() => (unfolded = false));
</script>

<header class="no-print">
  <a class="brand" href="/"><img src="/icon.svg" alt="" width="26" height="26" />Skatfall</a>
  <button class="button quiet menu" aria-expanded={unfolded} onclick={() => (unfolded = !unfolded)}>
    <Menu size={18} />{t.menu}
  </button>
  <nav aria-label={t.navigation} class={{ unfolded }}>
    {#each PAGES as name (name)}
      <a href="/{name}" aria-current={name === current && name !== 'editor' ? 'page' : undefined}>{t.pages[name]}</a>
    {/each}
  </nav>
  <IconButton icon={Settings} label={t.settings} onclick={() => (settingsOpen = true)} />
</header>
{#if settingsOpen}<SettingsDialog onclose={() => (settingsOpen = false)} />{/if}

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    padding: 0.3rem var(--gutter);
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }
  a {
    color: var(--text);
    text-decoration: none;
  }
  .brand {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    margin-right: auto;
    font-size: 1.2rem;
    font-weight: 700;
  }
  nav {
    display: flex;
    flex: 1;
    margin-left: 1.25rem;
  }
  nav a {
    padding: 0.45rem 0.7rem;
    border-radius: 6px;
    white-space: nowrap;
  }
  nav a:hover,
  [aria-current] {
    background: var(--accent-soft);
  }
  .menu {
    display: none;
  }
  @media (width < 66rem) {
    .menu {
      display: inline-flex;
    }
    nav {
      display: none;
      flex: 100%;
      grid-template-columns: 1fr 1fr;
      order: 1;
      margin: 0.4rem 0;
    }
    .unfolded {
      display: grid;
    }
    nav a {
      padding-block: 0.65rem;
    }
  }
</style>
