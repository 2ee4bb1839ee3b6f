<script lang="ts">
  import type { TicketView } from '../../api/types';
  import IconButton from '../../components/IconButton.svelte';
  import { t } from '../../lib/strings';
  import { navigation } from '../../state/navigation.svelte';
  import { fieldOf } from './columns';
  import Needs from './Needs.svelte';
  import TicketMarks from './TicketMarks.svelte';

  let { root, ticket }: { root: string; ticket: TicketView } = $props();

  const blocker = $derived(fieldOf(ticket, 'blocker'));
</script>

<div class={['ticket card stack', { broken: ticket.defect }]}>
  <div class="line">
    <span class="marks line fill">
      <span class="id small strong clip">{ticket.id}</span>
      <TicketMarks {ticket} />
    </span>
    {#if ticket.id}
      <IconButton
        flat
        icon="clock"
        label={t('ticket-history')}
        tabindex={-1}
        onclick={() => navigation.openProject(root, 'timeline', { ticket: ticket.id })}
      />
    {/if}
  </div>
  <p class={['clamp small', { quiet: ticket.column === 'DONE' }]}>{ticket.title}</p>
  {#if blocker && ticket.column === 'BLOCKED'}<p class="blocker clamp small bad">{blocker}</p>{/if}
  {#if ticket.needs.length > 0 && ticket.column !== 'DONE'}
    <p class="marks line small quiet">{t('ticket-needs')}<Needs needs={ticket.needs} /></p>
  {/if}
</div>

<style>
  .ticket {
    gap: 2px;
    margin: 3px 5px;
    padding-block-start: 4px;
  }

  .blocker {
    --lines: 2;
  }

  .broken {
    border-style: dashed;
    border-color: var(--danger);
  }

  :global([aria-selected='true']) > .ticket {
    border-color: var(--borderHighlight);
    background: var(--selection);
  }

  .marks {
    flex-wrap: wrap;
    gap: 2px 4px;
  }
</style>
