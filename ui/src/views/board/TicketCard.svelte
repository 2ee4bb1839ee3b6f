<script lang="ts">
  import IconButton from '../../components/IconButton.svelte';
  import { t } from '../../lib/strings';
  import { fleet } from '../../state/fleet.svelte';
  import { navigation } from '../../state/navigation.svelte';
  import type { Card } from './cards';
  import { fieldOf } from './columns';
  import Needs from './Needs.svelte';
  import TicketMarks from './TicketMarks.svelte';

  interface Props {
    ticket: Card;
    labelled: boolean;
    /** It is the one being dragged. */
    lifted: boolean;
    /** Where the dragged card would land. */
    gap: 'above' | 'below' | null;
  }

  let { ticket, labelled, lifted, gap }: Props = $props();

  const root = $derived(ticket.root);
  const blocker = $derived(fieldOf(ticket, 'blocker'));
</script>

<div class={['ticket card stack', { broken: ticket.defect, lifted }, gap]}>
  {#if labelled}
    <p class="project small gold clip" title={root}>
      {fleet.lookUp(root)?.project.name}
      <span class="quiet">{fleet.qualifiers.get(root)}</span>
    </p>
  {/if}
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

  .lifted {
    opacity: 0.4;
  }

  .above {
    box-shadow: 0 -3px var(--borderHighlight);
  }

  .below {
    box-shadow: 0 3px var(--borderHighlight);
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

  /* The wide tag goes last, so that the short ones share a line in a narrow column. */
  .marks :global(.pick) {
    order: 1;
  }

  .marks {
    flex-wrap: wrap;
    gap: 2px 4px;
  }
</style>
