<script lang="ts">
  import { GAME_TYPES, gameName, levelName, LEVELS, VERDICTS } from '@skatfall/engine/basics';
  import type { Expectation, GameName, Scenario } from '@skatfall/engine/basics';
  import type { Summary } from '@skatfall/studies';
  import { untrack } from 'svelte';
  import { titleOf } from '../drafts/copy.ts';
  import { settings } from '../settings.ts';
  import { t as shared } from '../studies/words.ts';
  import Check from '../ui/Check.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Select from '../ui/Select.svelte';
  import { t } from './words.ts';

  interface Props {
    scenario: Scenario;
    /** The engine's outcome, once it is computed. */
    outcome: Summary | undefined;
    onsave: (expect: Expectation | undefined) => void;
    onclose: () => void;
  }
  const { scenario, outcome, onsave, onclose }: Props = $props();

  const GAMES = GAME_TYPES.flatMap((type): GameName[] =>
    type === 'null'
      ? ['null', 'null hand', 'null ouvert', 'null hand ouvert']
      : [type, `${type} hand`, `${type} hand schneider`, `${type} hand schwarz`, `${type} ouvert`],
  );

  const { verdict, game, level, score, comment = '', ...further } = untrack(() => scenario.expect ?? {});
  const furtherNames = $derived(Object.keys(further).map((field) => t.fields[field as keyof typeof further]));
  let form = $state({ verdict, game, level, score: score as number | null | undefined, comment, keepsFurther: true });

  const orOpen =
    <T,>(name: (value: T) => string) =>
    (value: T | undefined): string =>
      value === undefined ? t.leftOpen : name(value);

  function adopt({ verdict, game, level, score }: Summary): void {
    form = { ...form, verdict, game, level, score };
  }

  function save(event: SubmitEvent): void {
    event.preventDefault();
    const { keepsFurther, score, comment, ...chosen } = form;
    // People say "verloren, 96" and leave out the sign.
    const signed = score && chosen.verdict === 'lost' ? -Math.abs(score) : (score ?? undefined);
    const fields = { ...chosen, score: signed, ...(keepsFurther && further), comment: comment.trim() || undefined };
    const stated = Object.entries(fields).filter(([, value]) => value !== undefined);
    onsave(stated.length > 0 ? Object.fromEntries(stated) : undefined);
  }
</script>

<Dialog title={titleOf(scenario)} {onclose}>
  <form class="stack" onsubmit={save}>
    <p class="muted small">{t.onlyStated}</p>
    <div class="fields">
      <Select
        label={t.fields.verdict}
        options={[undefined, ...VERDICTS]}
        name={orOpen((each: (typeof VERDICTS)[number]) => shared.verdicts[each])}
        value={form.verdict}
        onchange={(value) => (form.verdict = value)}
      />
      <Select
        label={t.fields.game}
        options={[undefined, ...GAMES]}
        name={orOpen((each: GameName) => gameName(each, settings.lang))}
        value={form.game}
        onchange={(value) => (form.game = value)}
      />
      <Select
        label={t.fields.level}
        options={[undefined, ...LEVELS]}
        name={orOpen((each: (typeof LEVELS)[number]) => levelName(each, settings.lang))}
        value={form.level}
        onchange={(value) => (form.level = value)}
      />
      <label class="field">
        <span>{t.fields.score}</span>
        <input type="number" min="-9999" max="9999" placeholder={t.leftOpen} bind:value={form.score} />
      </label>
    </div>
    {#if furtherNames.length > 0}
      <Check
        label={t.further(furtherNames.join(', '))}
        checked={form.keepsFurther}
        onchange={(on) => (form.keepsFurther = on)}
      />
    {/if}
    <label class="field"><span>{t.comment}</span><textarea rows="4" bind:value={form.comment}></textarea></label>
    <div class="row">
      <button class="button primary">{t.apply}</button>
      <button type="button" class="button" disabled={!outcome?.verdict} onclick={() => adopt(outcome!)}>
        {t.adopt}
      </button>
      <button type="button" class="button quiet" onclick={onclose}>{t.cancel}</button>
    </div>
  </form>
</Dialog>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.75rem;
  }
</style>
