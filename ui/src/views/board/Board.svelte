<script lang="ts">
  import { untrack } from 'svelte';
  import type { Section } from '../../api/types';
  import Loaded from '../../components/Loaded.svelte';
  import { groupBy, keyed } from '../../lib/collections';
  import { t } from '../../lib/strings';
  import { liveDetail } from '../../state/detail';
  import { navigation } from '../../state/navigation.svelte';
  import type { TabProps } from '../projects/tabs';
  import Column from './Column.svelte';
  import { COLUMNS, SECTIONS, type Card } from './columns';
  import TicketDialog from './TicketDialog.svelte';

  /** Below this width four columns cannot be read, so one is shown at a time. */
  const FOUR_COLUMNS = 620;

  let { root, revision }: TabProps = $props();

  const detail = liveDetail(() => ({ root, revision }));
  const cards: Card[] = $derived(keyed(detail.value?.tickets ?? [], (ticket) => ticket.id));
  const columns = $derived(groupBy(cards, (card) => card.column));
  const isLoaded = $derived(detail.value !== undefined);

  let width = $state(FOUR_COLUMNS);
  let active: string | null = $state(null);
  let opened: string | null = $state(null);
  let single: Section = $state('TODO');
  const openCard = $derived(cards.find((card) => card.key === opened));

  $effect(() => {
    const { line } = navigation.target;
    if (isLoaded) untrack(() => goTo(line));
  });

  function goTo(line: number | null | undefined) {
    const card = cards.find((card) => card.line === line);
    const busiest = (['DOING', 'TODO', 'BLOCKED', 'DONE'] as const).find((it) => columns.has(it));
    active = card?.key ?? null;
    single = card?.column ?? busiest ?? 'TODO';
  }
</script>

<div class="board stack fill" bind:clientWidth={width}>
  <Loaded from={detail}>
    {#if width < FOUR_COLUMNS}
      <div class="switch line fixed" role="group" aria-label={t('board-column')}>
        {#each SECTIONS as section (section)}
          <button
            class="button"
            data-show={section}
            aria-pressed={section === single}
            onclick={() => (single = section)}
          >
            <span class="clip">{COLUMNS[section].label}</span>
            <span class="strong">{columns.get(section)?.length ?? 0}</span>
          </button>
        {/each}
      </div>
    {/if}
    <div class="columns fill">
      {#each width < FOUR_COLUMNS ? [single] : SECTIONS as section (section)}
        <Column
          {root}
          {section}
          cards={columns.get(section) ?? []}
          titled={width >= FOUR_COLUMNS}
          bind:active
          onopen={(card) => (opened = card.key)}
        />
      {/each}
    </div>
  </Loaded>
</div>
{#if openCard}<TicketDialog {root} ticket={openCard} onclose={() => (opened = null)} />{/if}

<style>
  .board {
    gap: 6px;
    padding: 8px 10px;
  }

  .switch {
    gap: 1px;
  }

  .switch .button {
    flex: 1 1 0;
  }

  .columns {
    display: flex;
    gap: 8px;
  }
</style>
