<script lang="ts">
  import type { TimelineEntry } from '../../api/types';
  import { dateText, instant } from '../../lib/age';
  import { t } from '../../lib/strings';

  let { entry, onticket }: { entry: TimelineEntry; onticket: (ticket: string) => void } = $props();

  const time = $derived(instant(entry.at));
  const ticket = $derived(entry.ticket);
</script>

<div class="log-line">
  <span class="about line small">
    <time class="when faint clip" datetime={entry.at}>{time === null ? '' : dateText(time)}</time>
    <span class="event mono faint clip">{entry.id === null ? '' : `E-${entry.id}`}</span>
    <span class="ticket mono clip">
      {#if ticket}
        <button
          class="link"
          tabindex="-1"
          title={t('only-ticket', { ticket })}
          onclick={() => onticket(ticket)}
        >
          {ticket}
        </button>
      {/if}
    </span>
  </span>
  <p class="text clamp">
    {#if entry.kind}<span
        class={['caption', { gold: entry.kind === 'DEC', quiet: entry.kind !== 'DEC' }]}
      >
        {entry.kind}
      </span>{/if}
    {entry.text}
    {#if entry.agent}<bdi class="small faint">{t('by-agent', { agent: entry.agent })}</bdi>{/if}
  </p>
</div>

<style>
  .log-line {
    --lines: 4;
  }

  .about {
    gap: 10px;
  }

  .caption {
    margin-inline-end: 3px;
  }

  @container (width >= 620px) {
    .log-line {
      display: grid;
      grid-template-columns: auto minmax(0, 1fr);
      align-items: start;
      gap: 10px;
    }

    .when {
      inline-size: 17.5ch;
    }

    .event,
    .ticket {
      inline-size: 7ch;
    }
  }
</style>
