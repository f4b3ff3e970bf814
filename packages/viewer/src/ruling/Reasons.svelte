<script lang="ts">
  import type { Language, Line, Step } from '@skatfall/engine/basics';
  import Button from '../Button.svelte';
  import type { Deck } from '../embedding/options.ts';
  import { WORDS } from '../words.ts';
  import LineView from './LineView.svelte';
  import type { Links } from './links.ts';

  interface Props {
    steps: Step[];
    lang: Language;
    deck?: Deck;
    onstep?: (step: number) => void;
    /** Without it, a line opens below its reason. */
    online?: (line: Line) => void;
    links?: Links;
  }
  const { steps, lang, deck, onstep, online, links }: Props = $props();
  const t = $derived(WORDS[lang]);
  let opened = $state.raw<Line>();

  function open(line: Line): void {
    if (online) online(line);
    else opened = opened === line ? undefined : line;
  }
</script>

<ol>
  {#each steps as { text, event, rule, clause, precedent, basis, line }, index (index)}
    {const href = $derived(links?.rule?.(rule))}
    {const support = $derived(t.basis[basis] ?? basis)}
    <li>
      {text}
      <div class="sources">
        {#if event !== undefined && onstep}
          <button type="button" onclick={() => onstep(event + 1)}>{t.step} {event + 1}</button>
        {/if}
        {#if clause}
          <a {href} title={t.edition[clause.edition]}>
            ISkO {clause.number}{clause.verified ? '' : ` (${t.unverified})`}
          </a>
        {/if}
        {#if precedent}<span>{precedent}</span>{/if}
        <a href={clause ? undefined : href} class={basis}>{support}</a>
      </div>
      {#if line}
        <div class="line">
          <Button onclick={() => open(line)}>{t.showLine[line.kind]}</Button>
        </div>
        {#if opened === line}<div class="line"><LineView {line} {lang} {deck} /></div>{/if}
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    margin: 0;
    padding-left: 1.5em;
  }
  li + li {
    margin-top: 0.5em;
  }
  li::marker,
  .sources {
    color: var(--muted);
    font-size: 0.87em;
  }
  .sources {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.8em;
    line-height: 24px;
  }
  button,
  a[href] {
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    font: inherit;
    text-decoration: underline;
    cursor: pointer;
  }
  a:not([href]) {
    color: inherit;
  }
  .sources a.derived {
    color: var(--warning);
    font-weight: 600;
  }
  .line {
    margin-top: 0.3em;
  }
</style>
