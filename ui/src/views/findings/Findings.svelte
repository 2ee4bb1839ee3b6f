<script lang="ts">
  import { untrack } from 'svelte';
  import { SvelteMap } from 'svelte/reactivity';
  import { repairStatus } from '../../api/repair';
  import type { FindingKey } from '../../api/types';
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
  import { keyOf, type Task } from '../repair/tasks';
  import FindingRow from './FindingRow.svelte';
  import { actionableFirst, findingTree, type TreeItem } from './groups';

  let { project, root, revision }: TabProps = $props();

  const detail = liveDetail(() => ({ root, revision }));
  const toggled = new SvelteMap<string, boolean>();
  const items = $derived(findingTree(detail.value?.findings ?? [], toggled));
  const counts = $derived(project.finding_counts);
  let active: string | null = $state(null);

  const status = new Resource(() => (void revision, repairStatus(root)));
  const lastRepair = $derived(status.value?.last_repair);
  let task: Task | null = $state.raw(null);

  const rulesWithForms = $derived(status.value?.rules_with_forms ?? []);
  const decisions = $derived(
    actionableFirst(detail.value?.findings ?? []).filter(
      ({ class: kind, rule, subject }) =>
        kind === 'decision' && subject !== 'unlisted' && rulesWithForms.includes(rule),
    ),
  );
  /** A decision that has been written, and whose successor opens once the findings show it. */
  let decided: { rule: string; way: string; place: number; alike: number } | null =
    $state.raw(null);
  const countOf = (rule: string) => decisions.filter((it) => it.rule === rule).length;

  /** Notes the list as it is before the write, since the news of it may overtake its reply. */
  function goOnFrom(asked: FindingKey): (way: string) => void {
    const { rule, file, subject } = asked;
    const place = decisions.findIndex(
      (it) => it.rule === rule && it.file === file && it.subject === subject,
    );
    const alike = countOf(rule);
    return (way) => (decided = { rule, way, place, alike });
  }

  $effect(() => {
    if (!decided) return;
    const { rule, way, place, alike } = decided;
    if (task === null && countOf(rule) >= alike) return;
    const next = decisions[place] ?? decisions[0];
    decided = null;
    if (next && task === null)
      task = { kind: 'ask', finding: keyOf(next), after: next.rule === rule ? way : '' };
  });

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
{#if project.verdict === 'fail' && counts.fails === 0}
  <p class="only-history small quiet wrap fixed">{t('graded-history')}</p>
{/if}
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
              {project}
              {item}
              isActive={item.key === active}
              {rulesWithForms}
              onstart={(started) => (task = started)}
            />
          </FindingRow>
        {/snippet}
      </List>
    {/if}
  {/snippet}
</Loaded>
{#if task}
  {#key task}
    <RepairDialog
      {root}
      {task}
      goOnFrom={decisions.length > 1 ? goOnFrom : undefined}
      onclose={closeRepair}
    />
  {/key}
{/if}

<style>
  .only-history {
    padding: 4px 10px;
    border-block-end: var(--hairline);
  }

  .toolbar {
    flex-wrap: wrap;
    gap: 0 12px;
    background: none;
  }

  .baseline {
    margin-inline-end: auto;
  }
</style>
