<script lang="ts">
  import type { Changes } from '../../api/types';
  import IconButton from '../../components/IconButton.svelte';
  import { t } from '../../lib/strings';
  import type { Review } from './review.svelte';

  let { review, changes }: { review: Review; changes: Changes } = $props();
</script>

<div class="change-messages small fixed scroll">
  {#if review.outcome}
    {const { tone, title, detail } = $derived(review.outcome)}
    <div class="outcome line" data-outcome={tone} role={tone === 'good' ? 'status' : 'alert'}>
      <div class="wrap fill">
        <p class={tone}>{title}</p>
        {#if detail}<p class="detail mono">{detail}</p>{/if}
      </div>
      <IconButton
        flat
        icon="close"
        label={t('files-dismiss')}
        onclick={() => (review.outcome = undefined)}
      />
    </div>
  {/if}
  {#if changes.unfinished}
    <p class="warn wrap">{t('changes-unfinished', { command: changes.unfinished })}</p>
  {/if}
  {#if changes.unlisted > 0}
    <p class="warn wrap">{t('changes-unlisted', { count: changes.unlisted })}</p>
  {/if}
</div>

<style>
  .change-messages {
    max-block-size: 35%;
  }

  .change-messages > * {
    align-items: start;
    padding: 4px 10px;
    border-block-start: var(--rule);
    background: var(--surfaceSoft);
  }

  .detail {
    white-space: pre-wrap;
  }
</style>
