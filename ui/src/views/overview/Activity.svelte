<script lang="ts">
  import type { TimelineEntry } from '../../api/types';
  import Age from '../../components/Age.svelte';
  import { t } from '../../lib/strings';

  let { entries, onopen }: { entries: TimelineEntry[]; onopen: (entry: TimelineEntry) => void } =
    $props();
</script>

<div class="activity stack">
  {#each entries as entry (`${entry.file}:${entry.line}`)}
    <button class="entry line" onclick={() => onopen(entry)}>
      {#if entries.some(({ ticket }) => ticket)}<span class="entry-id mono quiet clip">
          {entry.ticket}
        </span>{/if}
      <span class="clip fill">{entry.text}</span>
      <Age stamp={entry.at} />
    </button>
  {:else}
    <p class="quiet">{t('no-log-lines')}</p>
  {/each}
</div>
