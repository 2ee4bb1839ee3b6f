<!-- @component What a coordinator's workers did that is not in the project. -->
<script lang="ts">
  import type { KeptWork } from '../../api/types';
  import Empty from '../../components/Empty.svelte';
  import { t } from '../../lib/strings';
  import KeptCard from './KeptCard.svelte';

  let { all, onchange }: { all: KeptWork[]; onchange: () => void } = $props();

  let merged: number | undefined = $state();

  function changed(files?: number) {
    merged = files;
    onchange();
  }
</script>

{#if merged !== undefined}
  <p class="merged toolbar line small good" role="status">{t('kept-merged', { count: merged })}</p>
{/if}
{#if all.length === 0}
  <Empty icon="branch" title={t('kept-none')} text={t('kept-text')} />
{:else}
  <div class="fill scroll">
    <div class="all stack">
      <p class="small quiet wrap">{t('kept-text')}</p>
      {#each all as work (work.id)}<KeptCard {work} onchange={changed} />{/each}
    </div>
  </div>
{/if}

<style>
  .all {
    gap: 8px;
    padding: 10px;
  }
</style>
