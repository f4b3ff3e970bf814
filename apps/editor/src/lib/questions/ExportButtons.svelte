<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Printer from '@lucide/svelte/icons/printer';
  import { EXPORT_FORMATS, type ExportFormat } from '@skatfall/questions/export';
  import { t } from './words.ts';

  interface Props {
    label: string;
    disabled?: boolean;
    onexport: (format: ExportFormat) => void;
  }
  const { label, disabled = false, onexport }: Props = $props();
</script>

<div class="row" role="group" aria-label={label}>
  {#each EXPORT_FORMATS as format (format)}
    {const Icon = format === 'print' ? Printer : Download}
    <button class="button" {disabled} onclick={() => onexport(format)}><Icon size={16} />{t.formats[format]}</button>
  {/each}
</div>
