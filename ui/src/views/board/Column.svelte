<script lang="ts">
  import type { Section } from '../../api/types';
  import List from '../../components/List.svelte';
  import { t } from '../../lib/strings';
  import { COLUMNS, type Card } from './columns';
  import TicketCard from './TicketCard.svelte';

  interface Props {
    root: string;
    section: Section;
    cards: Card[];
    titled: boolean;
    active: string | null;
    onopen: (card: Card) => void;
  }

  let { root, section, cards, titled, active = $bindable(), onopen }: Props = $props();

  const { label, tone } = $derived(COLUMNS[section]);
</script>

<section
  class={['stack fill', { vacant: titled && cards.length === 0 }]}
  data-column={section}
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
      items={cards}
      key={(card) => card.key}
      {label}
      bind:active
      attributes={(card) => ({ 'data-ticket': card.id })}
      {onopen}
    >
      {#snippet row(ticket)}<TicketCard {root} {ticket} />{/snippet}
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

  h2 {
    block-size: 24px;
    padding-inline: 8px;
  }

  p {
    padding: 12px;
    text-align: center;
  }
</style>
