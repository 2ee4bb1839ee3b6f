<script lang="ts">
  import type { TicketView } from '../../api/types';
  import Dialog from '../../components/Dialog.svelte';
  import Icon from '../../components/Icon.svelte';
  import { t } from '../../lib/strings';
  import { BOARD_FILE, navigation } from '../../state/navigation.svelte';
  import { COLUMNS, DEFECTS } from './columns';
  import Needs from './Needs.svelte';
  import TicketMarks from './TicketMarks.svelte';

  let { root, ticket, onclose }: { root: string; ticket: TicketView; onclose: () => void } =
    $props();

  function showLine() {
    navigation.file = { root, file: BOARD_FILE, line: ticket.line };
    onclose();
  }
</script>

<Dialog name="ticket" title={ticket.id || t('malformed')} {onclose}>
  <div class="body stack scroll">
    <p class="line">
      <span class="caption {COLUMNS[ticket.column].tone}">{COLUMNS[ticket.column].label}</span>
      <TicketMarks {ticket} />
    </p>
    {#if ticket.defect}<p class="bad">{DEFECTS[ticket.defect]}</p>{/if}
    <p class="wrap">{ticket.title}</p>
    <dl class="facts small">
      {#if ticket.needs.length > 0}
        <dt>{t('ticket-needs')}</dt>
        <dd class="needs line"><Needs needs={ticket.needs} /></dd>
      {/if}
      {#each ticket.fields as [name, value], index (index)}
        <dt class="clip">{name}</dt>
        <dd class="wrap">{value}</dd>
      {/each}
    </dl>
  </div>
  <footer class="line fixed">
    <button class="button" onclick={showLine}><Icon name="file" />{t('show-line')}</button>
    {#if ticket.id}
      <button
        class="button"
        onclick={() => navigation.openProject(root, 'timeline', { ticket: ticket.id })}
      >
        <Icon name="clock" />{t('ticket-history')}
      </button>
    {/if}
  </footer>
</Dialog>

<style>
  .body {
    gap: 8px;
    padding: 12px;
  }

  .needs {
    flex-wrap: wrap;
  }

  footer {
    justify-content: end;
    padding: 8px 12px;
    border-block-start: var(--rule);
    background: var(--backgroundSoft);
  }
</style>
