<script lang="ts">
  import Dialog from '../components/Dialog.svelte';
  import Section from '../components/Section.svelte';
  import { dateText, instant } from '../lib/age';
  import { t } from '../lib/strings';
  import { fleet } from '../state/fleet.svelte';
  import { navigation } from '../state/navigation.svelte';

  const scan = $derived(fleet.scan);
  const finished = $derived(instant(scan?.finished ?? null));
</script>

<Dialog name="scan-errors" title={t('scan-report')} onclose={() => (navigation.dialog = null)}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="report stack scroll" role="document" tabindex="0">
    <Section
      name="errors"
      title={t('scan-errors')}
      note={finished === null ? undefined : t('scan-finished', { time: dateText(finished) })}
    >
      {#each scan?.errors ?? [] as { kind, path, message }, index (index)}
        <div data-error={kind}>
          <p class="mono wrap">{path}</p>
          <p class="small bad wrap">{message}</p>
        </div>
      {:else}
        <p class="quiet">{t('no-scan-errors')}</p>
      {/each}
    </Section>
    {#if scan?.polled}
      <Section name="polling" title={t('polling')}>
        <p class="wrap">{t('polling-text', { count: scan.polled })}</p>
        <p class="small quiet wrap">{scan.polling_cause}</p>
      </Section>
    {/if}
    {#if scan?.worktrees.length}
      <Section name="worktrees" title={t('worktrees')}>
        <p class="small quiet">{t('worktrees-text')}</p>
        {#each scan.worktrees as path, index (index)}<p class="mono wrap">{path}</p>{/each}
      </Section>
    {/if}
  </div>
</Dialog>

<style>
  .report {
    gap: 12px;
    padding: 6px 12px 12px;
    outline: none;
  }
</style>
