<script lang="ts" generics="T">
  interface Props {
    label: string;
    hideLabel?: boolean;
    options: readonly T[];
    name: (option: T) => string;
    value: T;
    onchange?: (value: T) => void;
  }
  let { label, hideLabel = false, options, name, value = $bindable(), onchange }: Props = $props();
  const group = $props.id();

  function choose(option: T): void {
    if (onchange) onchange(option);
    else value = option;
  }
</script>

<fieldset class="field">
  <legend class={{ 'visually-hidden': hideLabel }}>{label}</legend>
  <div class="choices">
    {#each options as option (option)}
      <label class="choice">
        <input type="radio" name={group} checked={option === value} onchange={() => choose(option)} />
        {name(option)}
      </label>
    {/each}
  </div>
</fieldset>
