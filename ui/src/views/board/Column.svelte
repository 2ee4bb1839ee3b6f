<script lang="ts">
  import type { Section } from '../../api/types';
  import List from '../../components/List.svelte';
  import { t } from '../../lib/strings';
  import type { Card } from './cards';
  import { COLUMNS } from './columns';
  import type { Drag } from './drag.svelte';
  import TicketCard from './TicketCard.svelte';

  interface Props {
    section: Section;
    cards: Card[];
    titled: boolean;
    labelled: boolean;
    drag: Drag;
    active: string | null;
    onselect: (card: Card) => void;
    onopen: (card: Card) => void;
    onmenu: (card: Card, x: number, y: number) => void;
    /** True if it took the key. */
    onkey: (event: KeyboardEvent) => boolean;
  }

  let { section, cards, titled, labelled, drag, active, onselect, onopen, onmenu, onkey }: Props =
    $props();

  let list: List<Card> | undefined = $state();
  const { label, tone } = $derived(COLUMNS[section]);
  const drop = $derived(drag.drop?.column === section ? drag.drop : null);
  const isReordering = $derived(drag.card?.column === section);

  function onkeydown(event: KeyboardEvent) {
    if (event.target !== event.currentTarget) return;
    if (onkey(event)) event.preventDefault();
    else list?.handleKey(event);
  }

  const isOnButton = ({ target }: Event) => target instanceof Element && target.closest('button');

  const attributes = (card: Card) => ({
    'data-ticket': card.id,
    'data-card': card.key,
    onclick: (event: MouseEvent) => isOnButton(event) || onopen(card),
    onpointerdown: (event: PointerEvent) => card.defect ?? drag.begin(event, card),
    oncontextmenu: (event: MouseEvent) => {
      event.preventDefault();
      onmenu(card, event.clientX, event.clientY);
    },
  });
</script>

<section
  class={['stack fill', { vacant: titled && cards.length === 0, target: drop && !isReordering }]}
  data-column={section}
  data-drop={section}
  aria-label={label}
>
  {#if titled}
    <h2 class="bar line fixed">
      <span class="caption clip fill {tone}">{label}</span>
      <span class="small">{cards.length}</span>
    </h2>
  {/if}
  {#if cards.length === 0}
    <p class="small faint">{t('no-tickets')}</p>
  {:else}
    <List
      role="grid"
      bind:this={list}
      items={cards}
      key={(card) => card.key}
      {label}
      {active}
      {attributes}
      {onselect}
      {onopen}
      {onkeydown}
    >
      {#snippet row(ticket)}
        {const over = $derived(isReordering && drop?.over?.key === ticket.key && drop.over)}
        <TicketCard
          {ticket}
          {labelled}
          lifted={drag.card?.key === ticket.key}
          gap={over ? (over.below ? 'below' : 'above') : null}
        />
      {/snippet}
    </List>
  {/if}
</section>

<style>
  section {
    border: var(--hairline);
    background: var(--compareBack);
  }

  .vacant {
    flex-grow: 0.5;
  }

  .target {
    border: 1px dashed var(--borderHighlight);
  }

  h2 {
    block-size: 24px;
    padding-inline: 8px;
  }

  p {
    padding: 12px;
    text-align: center;
  }
</style>
