<script lang="ts" generics="T">
  interface Props {
    label: string;
    options: readonly T[];
    name: (option: T) => string;
    value: T;
    onchange: (value: T) => void;
  }
  const { label, options, name, value, onchange }: Props = $props();
  const id = $props.id();
  // A value from a file stays on show even where the list would not offer it.
  const shown = $derived(options.includes(value) ? options : [...options, value]);
</script>

<div class="field">
  <span><label for={id}>{label}</label></span>
  <select {id} bind:value={() => shown.indexOf(value), (index) => onchange(shown[index]!)}>
    {#each shown as option, index (option)}<option value={index}>{name(option)}</option>{/each}
  </select>
</div>
