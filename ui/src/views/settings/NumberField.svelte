<script lang="ts">
  import type { Settings } from '../../api/types';
  import { t } from '../../lib/strings';
  import { preferences } from '../../state/preferences.svelte';

  type Name = { [K in keyof Settings]: number extends Settings[K] ? K : never }[keyof Settings];

  interface Props {
    name: Name;
    label: string;
    /** A whole number here allows only whole numbers. */
    min: number;
    max: number;
    /** What it means to leave the field blank, where that is allowed. */
    blank?: string;
  }

  let { name, label, min, max, blank }: Props = $props();

  const saved = $derived(preferences.values[name]);
  let text = $derived(String(saved ?? ''));
  const isWhole = $derived(Number.isInteger(min));
  let refused = $state(false);

  function commit() {
    const isCleared = blank !== undefined && text.trim() === '';
    const value = (isWhole ? /^\d+$/ : /^\d*\.?\d+$/).test(text.trim()) ? Number(text) : NaN;
    refused = !isCleared && !(value >= min && value <= max);
    if (!refused) preferences.change({ [name]: isCleared ? null : value });
  }
</script>

<label class="line">
  <input
    class="field fixed"
    {name}
    inputmode={isWhole ? 'numeric' : 'decimal'}
    placeholder={blank && '∞'}
    title={blank}
    aria-invalid={refused}
    bind:value={text}
    onchange={commit}
  />
  {label}
</label>
{#if refused}<p class="bad small" role="alert">
    {isWhole ? t('number-range', { min, max }) : t('number-between', { min, max })}
  </p>{/if}

<style>
  label {
    gap: 8px;
  }

  input {
    inline-size: 60px;
    text-align: end;
  }
</style>
