<script lang="ts">
  import { untrack } from 'svelte';
  import { timeline } from '../../api/commands';
  import IconButton from '../../components/IconButton.svelte';
  import { t } from '../../lib/strings';
  import { debounced } from '../../state/debounced.svelte';
  import { menu } from '../../state/menu.svelte';
  import { navigation } from '../../state/navigation.svelte';
  import type { TabProps } from '../projects/tabs';
  import LogList from './LogList.svelte';
  import { PagedLog } from './paged-log.svelte';

  /** The menu offers the most recent tickets. Any other can be typed. */
  const TICKETS_OFFERED = 40;

  let { root, revision }: TabProps = $props();

  // Typing overrides these, and a link from elsewhere sets them afresh.
  let typed = $derived({ ticket: navigation.target.ticket ?? '', text: '' });
  const filters = debounced(() => typed, 150);

  const log = $derived.by(() => {
    const { ticket, text } = filters.current;
    const { file, line } = navigation.target;
    const locate: [string, number] | undefined = file && line ? [file, line] : undefined;
    const query = { ticket: ticket.trim().replace(/^t-/, 'T-'), text, locate };
    return new PagedLog((range) => timeline(root, { ...query, ...range }));
  });

  $effect(() => {
    void revision;
    untrack(log.reload);
  });

  function chooseTicket(event: MouseEvent) {
    const items = ['', ...log.tickets.slice(0, TICKETS_OFFERED)].map((ticket) => ({
      label: ticket || t('all-tickets'),
      checked: ticket === typed.ticket,
      run: () => (typed = { ...typed, ticket }),
    }));
    menu.openBelow(event.currentTarget, t('choose-ticket'), items);
  }
</script>

{#snippet field(name: 'ticket' | 'text', label: string)}
  <input
    class="field"
    name="timeline-{name}"
    placeholder={label}
    aria-label={label}
    spellcheck="false"
    value={typed[name]}
    oninput={(event) => (typed = { ...typed, [name]: event.currentTarget.value })}
  />
{/snippet}

<div class="toolbar line">
  <span class="ticket line fixed">
    {@render field('ticket', t('timeline-ticket'))}
    <IconButton
      icon="down"
      label={t('choose-ticket')}
      aria-haspopup="menu"
      onclick={chooseTicket}
    />
  </span>
  {@render field('text', t('timeline-text'))}
  {#if log.total !== undefined}
    <span class="timeline-count small quiet fixed">{t('line-count', { count: log.total })}</span>
  {/if}
</div>
{#key log}
  <LogList {root} {log} onticket={(ticket) => (typed = { ...typed, ticket })} />
{/key}

<style>
  .toolbar {
    background: none;
  }

  .ticket {
    gap: 0;
    inline-size: 104px;
  }

  input {
    flex: 1 1 0;
    max-inline-size: 320px;
  }

  .timeline-count {
    margin-inline-start: auto;
  }
</style>
