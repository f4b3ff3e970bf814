<script lang="ts" module>
  import type { Edition } from '@skatfall/engine/basics';

  export interface Choice {
    from: string;
    topic?: string;
    edition?: Edition;
  }
</script>

<script lang="ts">
  import { topicName, TOPICS } from '@skatfall/cases/topics';
  import { EDITIONS } from '@skatfall/engine/basics';
  import { settings } from '../settings.ts';
  import Select from '../ui/Select.svelte';
  import type { Source } from './sources.ts';
  import { t } from './words.ts';

  interface Props {
    sources: Source[];
    source: Source;
    choice: Choice;
    onchange: (choice: Choice) => void;
  }
  const { sources, source, choice, onchange }: Props = $props();

  const used = $derived(source.items.flatMap(({ scenario }) => scenario.topics ?? []));
  const topics = $derived([...new Set([...TOPICS.filter((topic) => used.includes(topic)), ...used])]);
</script>

<div role="group" aria-label={t.selection}>
  <Select
    label={t.from}
    options={sources.map(({ id }) => id)}
    name={(id) => sources.find((each) => each.id === id)!.title}
    value={source.id}
    onchange={(from) => onchange({ from })}
  />
  <Select
    label={t.topic}
    options={[undefined, ...topics]}
    name={(topic) => (topic ? topicName(topic, settings.lang) : t.anyTopic)}
    value={choice.topic}
    onchange={(topic) => onchange({ ...choice, topic })}
  />
  <Select
    label={t.edition}
    options={[undefined, ...EDITIONS.toReversed()]}
    name={(edition) => (edition ? t.editions[edition] : t.anyEdition)}
    value={choice.edition}
    onchange={(edition) => onchange({ ...choice, edition })}
  />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
    gap: 0.5rem;
  }
</style>
