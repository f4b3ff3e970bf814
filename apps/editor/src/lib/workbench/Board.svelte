<script lang="ts">
  import { Moment, LineView, Reasons, Stepper, Table } from '@skatfall/viewer';
  import type { Card, MaybeCard, Player } from '@skatfall/engine/basics';
  import { dropZone } from '../fields/drag.ts';
  import { moved, type Place } from '../fields/placing.ts';
  import { settings } from '../settings.ts';
  import { knownIn, openingSkip, withKnown } from '../setup/beginning.ts';
  import { startSummary } from '../setup/summary.ts';
  import type { Bench } from './bench.svelte.ts';
  import { LINKS } from './links.ts';
  import { t } from './words.ts';

  const { bench }: { bench: Bench } = $props();
  const { lang, deck } = $derived(settings);
  const { events } = $derived(bench.scenario);

  const marks = $derived(bench.tables.flatMap(({ act }, step) => (act?.irregular ? [step] : [])));
  const event = $derived(bench.tab === 'events' ? events[bench.step - 1] : undefined);
  const unreached = $derived(!!bench.review?.problem && bench.step >= bench.tables.length);
  /** At the last step, the ruling itself says it. */
  const moment = $derived(
    bench.step < events.length && !bench.reviewer.slow
      ? bench.reviewer.complete?.ruling?.timeline[bench.step - 1]
      : undefined,
  );

  /** In the set-up of a case that already has a course, a stray click must not slip a card in before it. */
  const playable = $derived(
    bench.tab === 'events' || (!!bench.scenario.start?.game && events.length === Number(!!openingSkip(bench.scenario))),
  );

  function play(card: MaybeCard, holder: Player): void {
    if (bench.tab === 'setup') bench.goTo(Infinity);
    bench.play(card, holder);
  }

  function place(card: Card, at: Place): void {
    const { scenario, placingNow } = bench;
    const cards = moved(knownIn(scenario, placingNow).cards ?? {}, [card], at);
    bench.update(withKnown(scenario, placingNow, { cards }));
  }
</script>

{#if bench.line}
  <LineView line={bench.line} {lang} {deck} bottom="forehand" onclose={() => bench.goTo(bench.step)} />
{:else}
  <div class={{ unreached }} {...bench.tab === 'setup' && dropZone('place', place)}>
    <Table table={bench.table} {lang} {deck} oncard={playable ? play : undefined} />
  </div>
  {#if bench.tab === 'events'}
    <Stepper step={bench.step} last={events.length} {lang} {marks} onstep={(step) => bench.goTo(step)} />
    <div class="caption">
      <p class="sentence" aria-live="polite">{event ? bench.sentence(event) : startSummary(bench.scenario)}</p>
      {#if unreached}
        <p class="muted small">{t.unreached}</p>
      {:else if moment}
        <Moment entry={moment} {lang} />
        {#if moment.steps.length > 0}
          <details class="small">
            <summary>{t.whyThen}</summary>
            <Reasons steps={moment.steps} {lang} {deck} links={LINKS} />
          </details>
        {/if}
      {/if}
    </div>
  {/if}
{/if}

<style>
  .unreached {
    filter: grayscale(0.8);
  }
  .caption {
    padding-inline: 0.25rem;
  }
  /* The pool below must not move while cards are being played. */
  .sentence {
    min-height: 2lh;
  }
  /* Here the list beside the table shows the same words. */
  @media (width >= 54rem) {
    .sentence {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
</style>
