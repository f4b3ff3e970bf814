<script lang="ts">
  import { actorName, type Language } from '@skatfall/engine/basics';
  import { PLACES, type EmbedOptions, type Place } from '../embedding/options.ts';
  import type { Playback } from '../embedding/playback.ts';
  import { quizOf } from '../player/steps.ts';
  import { WORDS } from '../words.ts';
  import { WRITER_WORDS } from './words.ts';

  let {
    playback,
    lang,
    options = $bindable(),
  }: { playback: Playback; lang: Language; options: EmbedOptions } = $props();
  const t = $derived(WRITER_WORDS[lang]);
  const { shown, hidden } = $derived(t.rulings);
  const lists = $derived([
    ['ruling', t.ruling, quizOf(playback.scenario) ? t.rulings : { shown, hidden }],
    ['deck', WORDS[lang].deck, WORDS[lang].decks],
    ['lang', t.lang, t.languages],
    ['theme', t.theme, t.themes],
  ] as const);

  function toggle(toggled: Place): void {
    options.show = PLACES.filter((place) => options.show.includes(place) !== (place === toggled));
  }
</script>

{#snippet stepField(name: 'step' | 'reveal', zero: string)}
  <label class="field">
    <span>{t[name]}</span>
    <select bind:value={options[name]}>
      <option value={0}>{zero}</option>
      {#each playback.rulings[lang].timeline as { text }, index (index)}
        <option value={index + 1}>{index + 1}. {text}</option>
      {/each}
    </select>
  </label>
{/snippet}

<div class="fields">
  {@render stepField('step', WORDS[lang].opening)}
  {#each lists as [name, label, values] (name)}
    <label class="field">
      <span>{label}</span>
      <select bind:value={options[name]}>
        {#each Object.entries(values) as [value, text] (value)}<option {value}>{text}</option>{/each}
      </select>
    </label>
  {/each}
</div>
<fieldset class="field">
  <legend>{t.show}</legend>
  <div class="places">
    {#each PLACES as place (place)}
      <label class="check">
        <input type="checkbox" checked={options.show.includes(place)} onchange={() => toggle(place)} />
        {place === 'skat' ? WORDS[lang].skat : actorName(place, lang)}
      </label>
    {/each}
  </div>
</fieldset>
{#if options.show.length < PLACES.length}{@render stepField('reveal', t.never)}{/if}

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(11rem, 100%), 1fr));
    gap: 0.5rem;
  }
  .places {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1rem;
  }
</style>
