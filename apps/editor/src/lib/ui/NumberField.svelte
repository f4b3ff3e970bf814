<script lang="ts">
  interface Props {
    label: string;
    value: number | undefined;
    min?: number;
    max?: number;
    placeholder?: string;
    onchange: (value: number | undefined) => void;
  }
  const { label, value, min = 0, max, placeholder, onchange }: Props = $props();
</script>

<label class="field">
  <span>{label}</span>
  <input
    type="number"
    inputmode="numeric"
    {value}
    {min}
    {max}
    {placeholder}
    oninput={({ currentTarget }) => onchange(currentTarget.value === '' ? undefined : currentTarget.valueAsNumber)}
  />
</label>
