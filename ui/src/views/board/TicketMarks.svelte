<script lang="ts">
  import type { TicketView } from '../../api/types';
  import Icon from '../../components/Icon.svelte';
  import { t } from '../../lib/strings';
  import { DEFECTS } from './columns';

  let { ticket }: { ticket: TicketView } = $props();
</script>

{#if ticket.is_pick}
  <span class="pick tag gold" title={t('pick-meaning')}>
    <Icon name="arrow" size={9} />{t('pick')}
  </span>
{/if}
{#if ticket.defect}
  <span class="malformed tag bad" title={DEFECTS[ticket.defect]}>
    <Icon name="alert" size={9} />{t('malformed')}
  </span>
{/if}
{#if ticket.priority !== null}
  <span
    dir="ltr"
    class="priority tag {ticket.priority === 0 ? 'bad' : ticket.priority === 1 ? 'warn' : 'quiet'}"
  >
    {t('priority', { level: ticket.priority })}
  </span>
{/if}
