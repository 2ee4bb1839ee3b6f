<script lang="ts">
  import { untrack } from 'svelte';
  import { SvelteMap } from 'svelte/reactivity';
  import { repairStatus } from '../../api/repair';
  import Empty from '../../components/Empty.svelte';
  import List from '../../components/List.svelte';
  import Loaded from '../../components/Loaded.svelte';
  import { inlineStep } from '../../lib/keys';
  import { t } from '../../lib/strings';
  import { liveDetail } from '../../state/detail';
  import { navigation } from '../../state/navigation.svelte';
  import { Resource } from '../../state/resource.svelte';
  import type { TabProps } from '../projects/tabs';
  import RepairButton from '../repair/RepairButton.svelte';
  import RepairDialog from '../repair/RepairDialog.svelte';
  import type { Task } from '../repair/tasks';
  import FindingRow from './FindingRow.svelte';
  import { findingTree, type TreeItem } from './groups';

  let { project, root, revision }: TabProps = $props();

  const detail = liveDetail(() => ({ root, revision }));
  const toggled = new SvelteMap<string, boolean>();
  const items = $derived(findingTree(detail.value?.findings ?? [], toggled));
  const counts = $derived(project.finding_counts);
  let active: string | null = $state(null);

  const status = new Resource(() => (void revision, repairStatus(root)));
  const lastRepair = $derived(status.value?.last_repair);
  let task: Task | null = $state.raw(null);

  const isLoaded = $derived(detail.value !== undefined);
  $effect(() => {
    const { rule } = navigation.target;
    if (rule && isLoaded) untrack(() => reveal(rule));
  });

  function reveal(rule: string) {
    const groups = items.filter((item) => item.type === 'group' && item.first.rule === rule);
    for (const { key } of groups) toggled.set(key, true);
    [active, task] = [groups[0]?.key ?? active, null];
  }

  function closeRepair() {
    task = null;
    status.retry();
  }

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
  {#if counts.fixable || lastRepair}
    <span class="line fixed">
      {#if lastRepair}
        <button
          class="button"
          data-repair="undo"
          title={t('repair-undo-hint', { summary: lastRepair })}
          onclick={() => (task = { kind: 'undo' })}
        >
          {t('repair-undo')}
        </button>
      {/if}
      {#if counts.fixable}
        <button class="button primary" data-repair="all" onclick={() => (task = { kind: 'all' })}>
          {t('repair-all')}
        </button>
      {/if}
    </span>
  {/if}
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
        {#snippet row(item)}
          <FindingRow {item} {rules}>
            <RepairButton
              {item}
              isActive={item.key === active}
              rulesWithForms={status.value?.rules_with_forms ?? []}
              onstart={(started) => (task = started)}
            />
          </FindingRow>
        {/snippet}
      </List>
    {/if}
  {/snippet}
</Loaded>
{#if task}
  {#key task}<RepairDialog {root} {task} onclose={closeRepair} />{/key}
{/if}

<style>
  .toolbar {
    flex-wrap: wrap;
    gap: 0 12px;
    background: none;
  }

  .baseline {
    margin-inline-end: auto;
  }
</style>
