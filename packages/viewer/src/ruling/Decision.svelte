<script lang="ts">
  import { actorName, cardName, gameName, type Branch, type Line, type Ruling } from '@skatfall/engine/basics';
  import Button from '../Button.svelte';
  import { PLACES, type Deck } from '../embedding/options.ts';
  import { WORDS } from '../words.ts';
  import Fold from './Fold.svelte';
  import type { Links } from './links.ts';
  import Reasons from './Reasons.svelte';
  import Verdict from './Verdict.svelte';

  interface Props {
    ruling: Ruling;
    deck?: Deck;
    onstep?: (step: number) => void;
    online?: (line: Line) => void;
    /** Offers to make a branch's condition a fact of the scenario. */
    onassume?: (branch: Branch) => void;
    links?: Links;
    /** The reasons start closed. */
    folded?: boolean;
  }
  const { ruling, deck, onstep, online, onassume, links, folded = false }: Props = $props();
  const { lang, status, basis, branches, candidates, directions, steps, similar } = $derived(ruling);
  const t = $derived(WORDS[lang]);
  const notes = $derived([(t.statusNote as Record<string, string>)[status], basis === 'derived' && t.derivedNote]);
  const line = $derived(steps.findLast((step) => step.line)?.line);
</script>

<div class="decision">
  <div class="head"><Verdict outcome={ruling} {lang} /> <small>{t.edition[ruling.edition]}</small></div>
  <p class="sentence">{ruling.decision}</p>
  {#if ruling.count}<p class="count">{ruling.count}</p>{/if}
  {#each notes.filter(Boolean) as note (note)}<p class="note">{note}</p>{/each}
  {#if directions.length > 0}
    <ul>
      {#each directions as direction, index (index)}<li>{direction}</li>{/each}
    </ul>
  {/if}
  {#if candidates.length > 0}
    <p>
      {t.candidates}:
      {candidates
        .map(({ game, score }) => gameName(game, lang) + (score ? ` (${score})`.replace('-', '−') : ''))
        .join(', ')}
    </p>
  {/if}
  {#if branches.length > 0}
    <Fold title="{t.branches} ({branches.length})" open={!ruling.verdict && !(folded && branches.length > 3)}>
      {#each branches as branch, index (index)}
        <div class="branch">
          <b>{branch.condition.text}</b>
          <p><Verdict outcome={branch} {lang} /> {branch.count ?? branch.decision}</p>
          <Fold title={branch.steps.length > 0 ? t.reasons : t.example}>
            <Reasons steps={branch.steps} {lang} {deck} {onstep} {online} {links} />
            <p class="example">
              {#if branch.steps.length > 0}<b>{t.example}</b>{/if}
              {#each PLACES as place (place)}
                <span>
                  {place === 'skat' ? t.skat : actorName(place, lang)}:
                  {branch.example[place].map((card) => cardName(card, lang)).join(', ')}
                </span>
              {/each}
            </p>
          </Fold>
          {#if onassume}
            <div class="assume">
              <Button label="{t.assume}: {branch.condition.text}" onclick={() => onassume(branch)}>{t.assume}</Button>
            </div>
          {/if}
        </div>
      {/each}
    </Fold>
  {/if}
  {#if folded && line && online}
    <div><Button onclick={() => online(line)}>{t.showLine[line.kind]}</Button></div>
  {/if}
  {#if steps.length > 0}
    <Fold title={t.reasons} open={!folded}><Reasons {steps} {lang} {deck} {onstep} {online} {links} /></Fold>
  {/if}
  {#if similar?.length && links?.case}
    <Fold title={t.similar} open={!folded}>
      <ul>
        {#each similar as { id, title, source }, index (index)}
          <li><a href={links.case(id)}>{title}</a> <small>{source}</small></li>
        {/each}
      </ul>
    </Fold>
  {/if}
</div>

<style>
  .decision,
  .branch {
    display: flex;
    flex-direction: column;
    gap: 0.5em;
  }
  p,
  ul {
    margin: 0;
  }
  ul {
    padding-left: 1.5em;
  }
  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.3em;
    font-size: 1.15em;
  }
  small,
  .example {
    color: var(--muted);
    font-size: 13px;
  }
  .example {
    display: grid;
    margin-top: 0.4em;
  }
  .sentence {
    font-size: 1.07em;
    font-weight: 600;
  }
  .count,
  .note {
    padding: 0.4em 0.7em;
    border-radius: 6px;
    background: var(--sunken);
  }
  .note {
    background: var(--warning-soft);
    font-size: 0.9em;
  }
  .branch {
    gap: 0.3em;
    margin-top: 0.4em;
    padding: 0.6em 0.7em;
    border: 1px solid var(--line);
    border-radius: 6px;
    font-size: 0.95em;
  }
  a {
    color: var(--accent);
  }
  @media print {
    .assume {
      display: none;
    }
  }
</style>
