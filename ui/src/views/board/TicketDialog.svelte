<script lang="ts">
  import { timeline } from '../../api/commands';
  import Dialog from '../../components/Dialog.svelte';
  import Icon from '../../components/Icon.svelte';
  import { t } from '../../lib/strings';
  import { fleet } from '../../state/fleet.svelte';
  import { BOARD_FILE, navigation } from '../../state/navigation.svelte';
  import { Resource } from '../../state/resource.svelte';
  import Activity from '../overview/Activity.svelte';
  import { handOver, movesOf } from './actions';
  import type { Card } from './cards';
  import { COLUMNS, DEFECTS } from './columns';
  import Needs from './Needs.svelte';
  import TicketMarks from './TicketMarks.svelte';

  const EVENTS_SHOWN = 12;

  let { ticket, onclose }: { ticket: Card; onclose: () => void } = $props();

  const root = $derived(ticket.root);
  const history = new Resource(() => {
    void fleet.row(root)?.revision;
    const query = { ticket: ticket.id, text: null, offset: 0, limit: EVENTS_SHOWN };
    return ticket.id ? timeline(root, query) : undefined;
  });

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
        <dt>{t('field-needs')}</dt>
        <dd class="needs line"><Needs needs={ticket.needs} /></dd>
      {/if}
      {#each ticket.fields as [name, value], index (index)}
        <dt class="clip">{name === 'verify' ? t('field-verify') : name}</dt>
        <dd class="wrap">{value}</dd>
      {/each}
    </dl>
    {#if history.value?.entries.length}
      <div class="history small fixed">
        <Activity
          entries={history.value.entries}
          onopen={({ file, line }) => navigation.openProject(root, 'timeline', { file, line })}
        />
      </div>
    {/if}
  </div>
  <footer class="line fixed">
    {#each [...movesOf(ticket), ...handOver(ticket)] as { label, icon, run }, index (label)}
      <button
        class={['button', { primary: index === 0 }]}
        onclick={() => {
          onclose();
          run();
        }}
      >
        {#if icon}<Icon name={icon} />{/if}{label}
      </button>
    {/each}
    <span class="fill"></span>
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

  .history {
    padding-block-start: 8px;
    border-block-start: var(--rule);
  }

  footer {
    flex-wrap: wrap;
    padding: 8px 12px;
    border-block-start: var(--rule);
    background: var(--backgroundSoft);
  }
</style>
