<script lang="ts">
  interface Props {
    label: string;
    checked: boolean | undefined;
    /** Looks like a button. */
    pill?: boolean;
    onchange: (checked: boolean) => void;
  }
  const { label, checked = false, pill = false, onchange }: Props = $props();
</script>

<label class={pill ? 'choice' : 'check'}>
  <input type="checkbox" bind:checked={() => checked, onchange} />
  {label}
</label>
