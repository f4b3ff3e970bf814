<script lang="ts" generics="T extends string">
  let { label, names, value = $bindable() }: { label: string; names: Record<T, string>; value: T } = $props();
  const group = $props.id();
</script>

<fieldset class="field">
  <legend>{label}</legend>
  <div class="choices">
    {#each Object.keys(names) as T[] as key (key)}
      <label class="choice"><input type="radio" name={group} value={key} bind:group={value} />{names[key]}</label>
    {/each}
  </div>
</fieldset>
