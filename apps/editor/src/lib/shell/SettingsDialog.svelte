<script lang="ts">
  import { LANGUAGES } from '@skatfall/engine/basics';
  import { DECKS, settings, THEMES } from '../settings.ts';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { t } from './words.ts';

  const { onclose }: { onclose: () => void } = $props();
  const OWN_NAMES = { de: 'Deutsch', en: 'English' };
</script>

<Dialog title={t.settings} {onclose}>
  <Choice
    label={t.language}
    options={LANGUAGES}
    name={(lang) => OWN_NAMES[lang]}
    value={settings.lang}
    onchange={(lang) => (settings.lang = lang)}
  />
  <Choice
    label={t.theme}
    options={THEMES}
    name={(theme) => t.themes[theme]}
    value={settings.theme}
    onchange={(theme) => (settings.theme = theme)}
  />
  <Choice
    label={t.deck}
    options={DECKS}
    name={(deck) => t.decks[deck]}
    value={settings.deck}
    onchange={(deck) => (settings.deck = deck)}
  />
</Dialog>
