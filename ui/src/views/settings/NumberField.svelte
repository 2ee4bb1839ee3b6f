<script lang="ts">
  import { t } from '../../lib/strings';
  import { preferences } from '../../state/preferences.svelte';

  interface Props {
    name: 'scan_depth' | 'rescan_interval';
    label: string;
    min: number;
    max: number;
  }

  let { name, label, min, max }: Props = $props();

  const saved = $derived(preferences.values[name]);
  let text = $derived(String(saved));
  let refused = $state(false);

  function commit() {
    const value = /^\s*\d+\s*$/.test(text) ? Number(text) : NaN;
    refused = !(value >= min && value <= max);
    if (!refused) preferences.change({ [name]: value });
  }
</script>

<label class="line">
  <input
    class="field fixed"
    {name}
    inputmode="numeric"
    aria-invalid={refused}
    bind:value={text}
    onchange={commit}
  />
  {label}
</label>
{#if refused}<p class="bad small" role="alert">{t('number-range', { min, max })}</p>{/if}

<style>
  label {
    gap: 8px;
  }

  input {
    inline-size: 60px;
    text-align: end;
  }
</style>
