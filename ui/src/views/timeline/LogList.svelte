<script lang="ts">
  import Empty from '../../components/Empty.svelte';
  import Failure from '../../components/Failure.svelte';
  import List from '../../components/List.svelte';
  import { t } from '../../lib/strings';
  import { navigation } from '../../state/navigation.svelte';
  import LogLine from './LogLine.svelte';
  import type { PagedLog } from './paged-log.svelte';

  interface Props {
    root: string;
    log: PagedLog;
    onticket: (ticket: string) => void;
  }

  let { root, log, onticket }: Props = $props();

  /** How many lines there were when the pointer came. Newer ones wait until it leaves. */
  let held: number | null = $state(null);
  const count = $derived(Math.min(log.total ?? 0, held ?? Infinity));
  const positions = $derived(Array.from({ length: count }, (_, index) => count - 1 - index));
  let active = $derived(log.located === null ? null : String(log.located));

  function open(position: number) {
    const entry = log.entries.get(position);
    if (entry) navigation.file = { root, file: entry.file, line: entry.line };
  }
</script>

<svelte:window onblur={() => (held = null)} />

{#if log.error !== undefined}
  <Failure title={t('load-failed')} cause={log.error} onretry={log.reload} />
{:else if log.total === 0}
  <Empty icon="clock" title={t('no-log-lines')} />
{:else if log.total !== undefined}
  <div class="log stack fill" role="presentation" onpointerleave={() => (held = null)}>
    {#if count < log.total}
      <button class="newer button primary" onclick={() => (held = log.total ?? null)}>
        {t('newer-lines', { count: log.total - count })}
      </button>
    {/if}
    <List
      role="grid"
      data-list="timeline"
      items={positions}
      key={String}
      label={t('tab-timeline')}
      growsAtStart
      bind:active
      onopen={open}
      onpointermove={() => (held ??= count)}
    >
      {#snippet row(position)}
        {const entry = $derived(log.entries.get(position))}
        <div class="slot" {@attach () => log.need(position)}>
          {#if entry}<LogLine {entry} {onticket} />{/if}
        </div>
      {/snippet}
    </List>
  </div>
{/if}

<style>
  .log {
    position: relative;
    container-type: inline-size;
  }

  .newer {
    position: absolute;
    z-index: 1;
    inset-block-start: 4px;
    inset-inline-end: 18px;
  }

  .slot {
    min-block-size: 26px;
    padding: 4px 10px;
    border-block-end: var(--hairline);
  }
</style>
