<script lang="ts">
  import type { Problem } from '@skatfall/engine/basics';
  import { t } from './words.ts';

  const { problem }: { problem: Pick<Problem, 'message' | 'line'> } = $props();
</script>

<p>
  {#if problem.line}<b>{t.line(problem.line)}:</b>{/if}
  {problem.message}
</p>
