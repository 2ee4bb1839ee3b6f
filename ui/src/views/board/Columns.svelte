<!-- @component Four columns of cards that can be moved, by pointer or by key. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import type { Section } from '../../api/types';
  import { chordOf, inlineStep } from '../../lib/keys';
  import { t } from '../../lib/strings';
  import { menu } from '../../state/menu.svelte';
  import { askForTicket } from '../../state/write-actions';
  import { handOver, move, movesOf } from './actions';
  import type { Card, Columns } from './cards';
  import Column from './Column.svelte';
  import { COLUMNS, SECTIONS } from './columns';
  import { Drag, type Drop } from './drag.svelte';
  import { toColumn, toGap } from './moves';
  import TicketDialog from './TicketDialog.svelte';

  interface Props {
    columns: Columns;
    /** All of one project's cards, whatever the filter hides. */
    boardOf: (root: string) => readonly Card[];
    /** Whether each card says which project it belongs to. */
    labelled?: boolean;
    active: Card | undefined;
  }

  /** Below this width four columns cannot be read, so one is shown at a time. */
  const FOUR_COLUMNS = 620;

  let { columns: fresh, boardOf, labelled = false, active = $bindable() }: Props = $props();

  const drag = new Drag(dropped);
  let held = untrack(() => fresh);
  /** Nothing shifts under a card that is in the air. */
  const columns = $derived.by(() => (held = drag.card ? held : fresh));

  /** The card as it is now, wherever it has moved. */
  const current = (card: Card | undefined) =>
    card && columns && boardOf(card.root).find(({ key }) => key === card.key);
  const selected = $derived(current(active));
  let opened: Card | undefined = $state.raw();
  const openCard = $derived(current(opened));

  let element: HTMLElement | undefined = $state();
  let width = $state(FOUR_COLUMNS);
  const isNarrow = $derived(width < FOUR_COLUMNS);
  const busiest = (['DOING', 'TODO', 'BLOCKED', 'DONE'] as const).find((it) => held[it].length > 0);
  const selectedColumn = $derived(selected?.column);
  let single: Section = $derived(selectedColumn ?? busiest ?? 'TODO');

  // The keyboard follows a card into its new column.
  $effect(() => {
    const column = selectedColumn;
    const hasFocus = () => [document.body, element].includes(focusOwner());
    if (column) void tick().then(() => hasFocus() && focusColumn(column));
  });

  const focusOwner = () =>
    element?.contains(document.activeElement) ? element : (document.activeElement as HTMLElement);

  function focusColumn(column: Section) {
    element?.querySelector<HTMLElement>(`[data-column=${column}] [role=grid]`)?.focus();
  }

  function reorder(card: Card, gap: number) {
    move(card, toGap(card, gap, columns[card.column], boardOf(card.root)));
  }

  function dropped(card: Card, { column, over }: Drop) {
    active = card;
    if (column !== card.column) return move(card, toColumn(card, column));
    const index = columns[column].findIndex(({ key }) => key === over?.key);
    reorder(card, over ? index + Number(over.below) : columns[column].length);
  }

  function nudge(card: Card, way: 1 | -1) {
    const index = columns[card.column].findIndex(({ key }) => key === card.key);
    reorder(card, Math.max(0, way === 1 ? index + 2 : index - 1));
  }

  function stepAcross(from: Section, way: number) {
    const onward = way > 0 ? SECTIONS : SECTIONS.toReversed();
    const next = onward.slice(onward.indexOf(from) + 1).find((it) => columns[it].length > 0);
    if (next) active = columns[next][0];
  }

  function showMenu(card: Card, x: number, y: number) {
    active = card;
    const nudges = [
      { label: t('move-up'), run: () => nudge(card, -1) },
      { label: t('move-down'), run: () => nudge(card, 1) },
    ];
    const open = { label: t('ticket-details'), run: () => (opened = card) };
    const items = [open, ...movesOf(card), ...handOver(card), ...(card.defect ? [] : nudges)];
    menu.current = { label: card.id, x, y, items };
  }

  function onkey(event: KeyboardEvent, section: Section): boolean {
    const chord = chordOf(event);
    const card = selected?.column === section ? selected : undefined;
    const target = SECTIONS.find((it) => COLUMNS[it].key === chord);
    const box = element?.querySelector('[aria-selected=true]')?.getBoundingClientRect();
    if (inlineStep(event) !== 0) stepAcross(section, inlineStep(event));
    else if (!card) return false;
    else if (chord === 'n') askForTicket(card.root);
    else if (chord === 'm' || chord === 'contextmenu')
      showMenu(card, box?.left ?? 0, box?.bottom ?? 0);
    else if (card.defect) return false;
    else if (target) move(card, toColumn(card, target));
    else if (chord === 'alt+arrowup') nudge(card, -1);
    else if (chord === 'alt+arrowdown') nudge(card, 1);
    else return false;
    return true;
  }
</script>

<div class="board stack fill" bind:this={element} bind:clientWidth={width}>
  {#if isNarrow}
    <div class="switch line fixed" role="group" aria-label={t('board-column')}>
      {#each SECTIONS as section (section)}
        <button
          class={['button', { primary: drag.drop?.column === section }]}
          data-show={section}
          data-drop={section}
          aria-pressed={section === single}
          onclick={() => (single = section)}
        >
          <span class="clip">{COLUMNS[section].label}</span>
          <span class="strong">{columns[section].length}</span>
        </button>
      {/each}
    </div>
  {/if}
  <div class="columns fill">
    {#each isNarrow ? [single] : SECTIONS as section (section)}
      <Column
        {section}
        cards={columns[section]}
        titled={!isNarrow}
        {labelled}
        {drag}
        active={selectedColumn === section ? (selected?.key ?? null) : null}
        onselect={(card) => (active = card)}
        onopen={(card) => (opened = active = card)}
        onmenu={showMenu}
        onkey={(event) => onkey(event, section)}
      />
    {/each}
  </div>
</div>
{#if drag.card}
  <p class="ghost card clip small" style:left="{drag.x + 12}px" style:top="{drag.y + 12}px">
    <span class="strong">{drag.card.id}</span>
    {drag.card.title}
  </p>
{/if}
{#if openCard}<TicketDialog ticket={openCard} onclose={() => (opened = undefined)} />{/if}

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
    padding-inline: 4px;
  }

  .columns {
    display: flex;
    gap: 8px;
  }

  .ghost {
    position: fixed;
    z-index: 1;
    max-inline-size: 240px;
    border-color: var(--borderHighlight);
    pointer-events: none;
  }
</style>
