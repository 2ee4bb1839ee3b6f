<!-- @component A run's time, load, cost and tokens, for a line that wraps. -->
<script lang="ts">
  import type { Run } from '../../api/types';
  import { bytesText, costText, durationText, tokensText } from '../../lib/run-text';
  import { t } from '../../lib/strings';
  import { isShown, stopwatch } from '../../state/presence';
  import { isLive, runs } from '../../state/runs.svelte';

  let { run }: { run: Run } = $props();

  const until = $derived(isLive(run) ? stopwatch() : Date.parse(run.ended ?? ''));
  // On this machine, a remote run is only its relay.
  const load = $derived(
    isLive(run) && !run.worker && isShown() ? runs.loads.get(run.id) : undefined,
  );
  const tokens = $derived(tokensText(run.usage));
</script>

{#if !Number.isNaN(until)}
  <span data-figure="time" title={t('run-elapsed')}>
    {durationText(until - Date.parse(run.started))}
  </span>
{/if}
{#if load}
  {const title = $derived(t('run-processes', { count: load.processes }))}
  <span data-figure="cpu" {title}>{t('run-cpu', { percent: Math.round(load.cpu_percent) })}</span>
  <span data-figure="memory" {title}>{bytesText(load.memory_bytes)}</span>
{/if}
<span data-figure="cost">{costText(run.usage.cost_usd)}</span>
{#if tokens}<span data-figure="tokens" title={t('run-tokens-hint')}>{tokens}</span>{/if}

<style>
  span {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
</style>
