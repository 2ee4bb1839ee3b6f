<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import Empty from '../../components/Empty.svelte';
  import List from '../../components/List.svelte';
  import Loaded from '../../components/Loaded.svelte';
  import { inlineStep } from '../../lib/keys';
  import { t } from '../../lib/strings';
  import { liveDetail } from '../../state/detail';
  import { navigation } from '../../state/navigation.svelte';
  import type { TabProps } from '../projects/tabs';
  import FindingRow from './FindingRow.svelte';
  import { findingTree, type TreeItem } from './groups';

  let { project, root, revision }: TabProps = $props();

  const detail = liveDetail(() => ({ root, revision }));
  const toggled = new SvelteMap<string, boolean>();
  const items = $derived(findingTree(detail.value?.findings ?? [], toggled));
  const counts = $derived(project.finding_counts);
  let active: string | null = $state(null);

  function open(item: TreeItem) {
    if (item.type !== 'finding') return void toggled.set(item.key, !item.open);
    const { file, line, message } = item.finding;
    navigation.file = { root, file, line, note: message };
  }

  function foldByKey(event: KeyboardEvent) {
    const step = inlineStep(event);
    if (active !== null && step) toggled.set(active, step > 0);
  }

  const attributes = (item: TreeItem) => ({
    role: 'treeitem',
    'data-type': item.type,
    'aria-level': item.level,
    'aria-expanded': item.type === 'finding' ? undefined : item.open,
  });
</script>

<div class="findings-summary toolbar line small">
  {#if counts.fails}<span class="bad">{t('verdict-fails', { count: counts.fails })}</span>{/if}
  {#if counts.warns}<span class="warn">{t('verdict-warns', { count: counts.warns })}</span>{/if}
  {#if counts.fixable}<span class="teal">{t('fixable-count', { count: counts.fixable })}</span>{/if}
  <span class="baseline quiet">
    {t('graded', { verdict: project.verdict, baseline: project.baseline })}
  </span>
</div>
<Loaded from={detail}>
  {#snippet children({ rules })}
    {#if items.length === 0}
      <Empty icon="check" title={t('no-findings')} />
    {:else}
      <List
        role="tree"
        data-list="findings"
        {items}
        key={(item) => item.key}
        label={t('tab-findings')}
        bind:active
        {attributes}
        onopen={open}
        onkeydowncapture={foldByKey}
      >
        {#snippet row(item)}<FindingRow {item} {rules} />{/snippet}
      </List>
    {/if}
  {/snippet}
</Loaded>

<style>
  .toolbar {
    flex-wrap: wrap;
    gap: 0 12px;
    background: none;
  }

  .baseline {
    margin-inline-start: auto;
  }
</style>
