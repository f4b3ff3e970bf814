<script lang="ts">
  import type { Scenario } from '@skatfall/engine/basics';
  import { titleOf } from '../drafts/copy.ts';
  import { t } from '../studies/words.ts';
  import SideBySide from './SideBySide.svelte';

  const { scenario }: { scenario: Scenario } = $props();
</script>

<p class="print-only">{titleOf(scenario)}</p>
<SideBySide
  left={{ ...scenario, edition: 2006 }}
  right={{ ...scenario, edition: 2022 }}
  names={[t.editions[2006], t.editions[2022]]}
/>
