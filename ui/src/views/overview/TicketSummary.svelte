<script lang="ts">
  import type { TicketView } from '../../api/types';
  import { t } from '../../lib/strings';
  import { navigation } from '../../state/navigation.svelte';
  import { COLUMNS } from '../board/columns';
  import TicketMarks from '../board/TicketMarks.svelte';

  const SHOWN = 5;

  let { root, tickets }: { root: string; tickets: TicketView[] } = $props();

  const groups = $derived(
    (['DOING', 'BLOCKED', 'TODO', 'DONE'] as const).flatMap((section) => {
      const all = tickets.filter((ticket) => ticket.column === section);
      const shown = all.slice(0, SHOWN);
      return all[0] ? [{ section, shown, first: all[0], count: all.length }] : [];
    }),
  );

  const open = ({ line }: TicketView) => navigation.openProject(root, 'board', { line });
</script>

{#each groups as { section, shown, first, count } (section)}
  <div class="stack">
    <h3 class="line">
      <span class="caption {COLUMNS[section].tone}">{COLUMNS[section].label}</span>
      <span class="small quiet fill">{count}</span>
      {#if count > SHOWN}
        <button class="link small" onclick={() => open(first)}>{t('show-all')}</button>
      {/if}
    </h3>
    {#each shown as ticket (ticket.line)}
      <button class="entry line" onclick={() => open(ticket)}>
        <span class="entry-id mono quiet clip">{ticket.id}</span>
        <span class={['clip fill', { quiet: section === 'DONE' }]}>{ticket.title}</span>
        {#if section !== 'DONE' || ticket.defect}<TicketMarks {ticket} />{/if}
      </button>
    {/each}
  </div>
{:else}
  <p class="quiet">{t('no-tickets')}</p>
{/each}
