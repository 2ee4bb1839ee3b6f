<script lang="ts">
  import { ageText, dateText, heat, instant } from '../lib/age';
  import { clock } from '../state/clock.svelte';

  let { stamp }: { stamp: string | null } = $props();

  const time = $derived(instant(stamp));
</script>

{#if time !== null}
  {const elapsed = $derived(clock.now - time)}
  <time class="age" datetime={stamp} title={dateText(time)} style:--heat="{heat(elapsed)}%">
    {ageText(elapsed)}
  </time>
{/if}

<style>
  .age {
    flex: none;
    color: color-mix(in srgb, var(--borderHighlight) var(--heat), var(--faint));
    font-size: 11px;
    white-space: nowrap;
  }
</style>
