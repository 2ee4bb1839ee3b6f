<!-- @component One board across every project that is not hidden. -->
<script lang="ts">
  import Empty from '../../components/Empty.svelte';
  import Select from '../../components/Select.svelte';
  import { t } from '../../lib/strings';
  import { fleet } from '../../state/fleet.svelte';
  import { navigation } from '../../state/navigation.svelte';
  import { preferences } from '../../state/preferences.svelte';
  import type { Card, Filter } from './cards';
  import Columns from './Columns.svelte';
  import { FleetBoards } from './fleet-boards.svelte';
  import QuickAdd from './QuickAdd.svelte';

  const ANY = 'any';
  const PRIORITIES = [
    { value: ANY, label: t('priority-any') },
    ...[0, 1, 2].map((level) => ({ value: String(level), label: t('priority-up-to', { level }) })),
  ];

  let text = $state('');
  let priority = $state(ANY);
  let workable = $state(false);
  let pinnedOnly = $state(false);
  let active: Card | undefined = $state.raw();

  const boards = new FleetBoards();
  // By name, so that a write never changes the order of the projects.
  const roots = $derived(
    fleet.byName
      .filter((root) => !preferences.hidden.has(root))
      .filter((root) => !pinnedOnly || preferences.pinned.has(root)),
  );
  const filter: Filter = $derived({
    text,
    workable,
    priority: priority === ANY ? null : Number(priority),
  });
  const columns = $derived(boards.matching(roots, filter));
  const isEmpty = $derived(Object.values(columns).every((cards) => cards.length === 0));
  const target = $derived(fleet.row(active?.root ?? navigation.root)?.project);

  $effect(() => {
    void fleet.rows;
    boards.follow(roots);
  });
</script>

<header class="toolbar line">
  <h1 class="title fixed">{t('view-board')}</h1>
  <input
    class="filter field fill"
    name="board-filter"
    autocomplete="off"
    aria-label={t('board-filter')}
    placeholder={t('board-filter')}
    bind:value={text}
  />
  <span class="priority line fixed">
    <Select
      label={t('field-priority')}
      value={priority}
      options={PRIORITIES}
      onchange={(value) => (priority = value)}
    />
  </span>
  <button
    class="button"
    title={t('only-workable-meaning')}
    aria-pressed={workable}
    onclick={() => (workable = !workable)}
  >
    {t('only-workable')}
  </button>
  <button class="button" aria-pressed={pinnedOnly} onclick={() => (pinnedOnly = !pinnedOnly)}>
    {t('only-pinned')}
  </button>
  {#if target}
    <span class="add line">
      <QuickAdd root={target.root} label={t('quick-add-to', { project: target.name })} />
    </span>
  {/if}
</header>
{#if !isEmpty}
  <Columns {columns} boardOf={boards.all} labelled bind:active />
{:else if !boards.isLoading}
  <Empty icon="board" title={t('board-empty')} />
{/if}

<style>
  header {
    flex-wrap: wrap;
    gap: 4px 6px;
  }

  .title {
    margin-inline-end: 4px;
  }

  .filter {
    min-inline-size: 140px;
  }

  .priority {
    inline-size: 112px;
  }

  .add {
    flex: 1 1 300px;
  }
</style>
