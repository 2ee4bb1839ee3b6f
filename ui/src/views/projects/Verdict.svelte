<!-- @component Leads with what can be acted on. History is only a muted count. -->
<script lang="ts">
  import type { FindingCounts } from '../../api/types';
  import Icon from '../../components/Icon.svelte';
  import { t } from '../../lib/strings';

  let { counts }: { counts: FindingCounts } = $props();
</script>

<span class="verdict line fixed">
  {#if counts.fails > 0}
    <span class="tag bad">{t('verdict-fails', { count: counts.fails })}</span>
  {:else if counts.warns > 0}
    <span class="tag warn">{t('verdict-warns', { count: counts.warns })}</span>
  {:else if counts.history > 0}
    <span class="tag quiet">{t('verdict-history')}</span>
  {:else}
    <span class="tag good"><Icon name="check" size={9} />{t('verdict-ok')}</span>
  {/if}
  {#if counts.history > 0}
    <span
      class="history faint"
      role="img"
      aria-label={t('history-count', { count: counts.history })}
    >
      +{counts.history}
    </span>
  {/if}
</span>

<style>
  .verdict {
    gap: 3px;
  }

  .history {
    font-size: 10px;
  }
</style>
