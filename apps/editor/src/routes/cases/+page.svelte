<script lang="ts">
  import { afterNavigate, goto } from '$app/navigation';
  import { page } from '$app/state';
  import {
    CASE_INDEX,
    GROUP_KIND_NAMES,
    GROUP_KINDS,
    GROUPS,
    topicName,
    TOPICS,
    type Case,
    type Topic,
  } from '@skatfall/cases';
  import CaseGroup from '#lib/library/CaseGroup.svelte';
  import { answers, caseText } from '#lib/library/search.ts';
  import { t } from '#lib/library/words.ts';
  import { settings } from '#lib/settings.ts';
  import Page from '#lib/ui/Page.svelte';
  import Select from '#lib/ui/Select.svelte';

  const CLAUSES = new Map(CASE_INDEX.map(({ id, clauses }) => [id, clauses]));
  const OUTCOMES = ['court', 'derived'] as const;

  interface Search {
    q: string;
    topic?: Topic;
    outcome?: (typeof OUTCOMES)[number];
  }

  const searchIn = ({ searchParams }: typeof page.url): Search => ({
    q: searchParams.get('q') ?? '',
    topic: TOPICS.find((each) => each === searchParams.get('topic')),
    outcome: OUTCOMES.find((each) => each === searchParams.get('outcome')),
  });

  // The address mirrors the search, so that it can be linked to and is still there on the way back from a case.
  // Typing is faster than navigating, so the field does not wait for the address.
  let search = $state.raw(searchIn(page.url));
  const { q, topic, outcome } = $derived(search);
  afterNavigate(({ type }) => type !== 'goto' && (search = searchIn(page.url)));

  function narrow(change: Partial<Search>): void {
    search = { ...search, ...change };
    const query = new URLSearchParams(Object.entries(search).filter(([, value]) => value));
    goto(`/cases?${query}`, { replace: true, reset: false });
  }

  const wanted = (entry: Case): boolean =>
    (!topic || !!entry.scenario.topics?.includes(topic)) &&
    (!outcome || entry.scenario.provenance?.outcome === outcome) &&
    answers({ text: caseText(entry, settings.lang), clauses: CLAUSES.get(entry.id) ?? [] }, q);

  const groups = $derived(
    GROUPS.map((group) => ({ ...group, cases: group.cases.filter(wanted) })).filter(({ cases }) => cases.length > 0),
  );
  const count = $derived(groups.flatMap(({ cases }) => cases).length);
</script>

<Page title={t.title} lead={t.lead}>
  <search class="panel no-print">
    <label class="field">
      <span>{t.search}</span>
      <input type="search" placeholder={t.searchHint} bind:value={() => q, (q) => narrow({ q })} />
    </label>
    <Select
      label={t.topic}
      options={[undefined, ...TOPICS]}
      name={(each) => (each ? topicName(each, settings.lang) : t.anyTopic)}
      value={topic}
      onchange={(topic) => narrow({ topic })}
    />
    <Select
      label={t.outcome}
      options={[undefined, ...OUTCOMES]}
      name={(each) => (each ? t.outcomes[each] : t.anyOutcome)}
      value={outcome}
      onchange={(outcome) => narrow({ outcome })}
    />
  </search>
  <p class="muted small"><strong role="status">{t.found(count)}.</strong> {t.legend}</p>

  {#each GROUP_KINDS.filter((kind) => groups.some((group) => group.kind === kind)) as kind (kind)}
    <h2>{GROUP_KIND_NAMES[kind][settings.lang]}</h2>
    {#each groups.filter((group) => group.kind === kind) as group (group.id)}
      <CaseGroup {group} folded={!q && !topic && !outcome} />
    {/each}
  {:else}
    <p class="panel">{t.nothing} <a href="/cases">{t.showAll}</a></p>
  {/each}
</Page>

<style>
  search {
    display: grid;
    grid-template-columns: 2fr 1fr 1fr;
    gap: 0.5rem;
  }
  h2 {
    margin-top: 0.5rem;
  }
  @media (width < 40rem) {
    search {
      grid-template-columns: 1fr 1fr;
    }
    label {
      grid-column: 1 / -1;
    }
  }
</style>
