<!-- @component Live runs and then the history, under the field that searches them. -->
<script lang="ts">
  import type { FoundRun } from '../../api/types';
  import Empty from '../../components/Empty.svelte';
  import Failure from '../../components/Failure.svelte';
  import Icon from '../../components/Icon.svelte';
  import List from '../../components/List.svelte';
  import { t } from '../../lib/strings';
  import type { RunPlace } from '../../state/navigation.svelte';
  import { runs } from '../../state/runs.svelte';
  import type { History } from './history.svelte';
  import RunRow from './RunRow.svelte';

  interface Props {
    history: History;
    active?: string | null;
    /** Without this, a click opens the run. */
    onselect?: (place: RunPlace) => void;
    onopen: (place: RunPlace) => void;
  }

  let { history, active = null, onselect, onopen }: Props = $props();

  let list: List<FoundRun> | undefined = $state();
  let pointerInside = $state(false);

  const fresh = $derived.by(() => {
    if (history.text) return history.found;
    const live = runs.live.filter(({ root }) => (history.root ?? root) === root);
    return distinct([...live.map((run) => ({ ...run, found: null })), ...history.found]);
  });
  let held = { text: '', items: [] as readonly FoundRun[] };
  const items = $derived.by(() => {
    const holds = pointerInside && held.text === history.text;
    held = { text: history.text, items: holds ? distinct([...held.items, ...fresh]) : fresh };
    return held.items;
  });

  function distinct(all: FoundRun[]): FoundRun[] {
    return [...new Map(all.map((run) => [run.id, run])).values()];
  }

  const placeOf = ({ id, found }: FoundRun): RunPlace => ({
    id,
    match: found ? { at: found.at, text: history.text } : undefined,
  });

  function onkeydown(event: KeyboardEvent) {
    if (['ArrowDown', 'ArrowUp', 'Enter'].includes(event.key)) list?.handleKey(event);
    else if (event.key === 'Escape') history.typed = '';
  }
</script>

<div class="search toolbar line">
  <span class="line quiet"><Icon name="search" /></span>
  <input
    class="field fill"
    name="run-search"
    placeholder={t('runs-search')}
    aria-label={t('runs-search')}
    spellcheck="false"
    bind:value={history.typed}
    {onkeydown}
  />
</div>
{#if history.error !== undefined}
  <Failure title={t('load-failed')} cause={history.error} onretry={history.reload} />
{:else if items.length > 0}
  <List
    role="grid"
    bind:this={list}
    data-list="runs"
    {items}
    key={(run) => run.id}
    label={t('view-runs')}
    {active}
    attributes={({ id }) => ({ 'data-run': id })}
    onselect={onselect && ((run) => onselect(placeOf(run)))}
    onopen={(run) => onopen(placeOf(run))}
    onpointer={(inside) => (pointerInside = inside)}
  >
    {#snippet row(listed)}
      <RunRow
        run={runs.get(listed.id) ?? listed}
        excerpt={listed.found?.excerpt}
        searched={history.text}
        isNamed={history.root === null}
      />
      {#if listed === items.at(-1) && history.hasMore}
        <p class="more small quiet" {@attach history.loadMore}>{t('loading')}</p>
      {/if}
    {/snippet}
  </List>
{:else if history.isLoaded}
  <Empty icon="search" title={history.text ? t('nothing-found') : t('runs-none')} />
{/if}

<style>
  .search {
    background: none;
  }

  .more {
    padding: 4px 10px;
  }
</style>
