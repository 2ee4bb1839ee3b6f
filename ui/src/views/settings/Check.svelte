<script lang="ts">
  import { preferences, type Switch } from '../../state/preferences.svelte';

  let { name, label }: { name: Switch; label: string } = $props();
</script>

<label class="line">
  <input
    type="checkbox"
    {name}
    bind:checked={() => preferences.values[name], (on) => preferences.change({ [name]: on })}
  />
  {label}
</label>

<style>
  label {
    align-self: start;
    gap: 8px;
  }
</style>
