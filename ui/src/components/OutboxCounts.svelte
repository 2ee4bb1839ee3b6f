<script lang="ts">
  import type { OutboxCounts } from '../api/types';
  import { outboxStatus, OUTBOX_STATUSES } from '../lib/outbox';
  import { t } from '../lib/strings';

  let { counts }: { counts: OutboxCounts } = $props();
</script>

<span class="outbox-counts small clip">
  {#each OUTBOX_STATUSES.filter((status) => counts[status] > 0) as status (status)}
    {const { label, tone } = $derived(outboxStatus(status))}
    <span class={tone}>{t('outbox-count', { count: counts[status], status: label })}</span>
  {/each}
</span>

<style>
  .outbox-counts > span + span {
    margin-inline-start: 6px;
  }
</style>
