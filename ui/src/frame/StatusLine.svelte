<script lang="ts">
  import Icon from '../components/Icon.svelte';
  import { t } from '../lib/strings';
  import { fleet } from '../state/fleet.svelte';
  import { navigation } from '../state/navigation.svelte';
  import { writing } from '../state/writing.svelte';

  const scan = $derived(fleet.scan);
  const explain = () => (navigation.dialog = 'scan-errors');
</script>

<footer class="status-line bar line small fixed" data-scanning={scan?.running}>
  <span class="project-count fixed">{t('project-count', { count: fleet.rows.length })}</span>
  <span class="progress gold clip fill">
    {#if scan?.running}{t('scan-progress', { folders: scan.folders, found: scan.found })}{/if}
  </span>
  <span class="written clip" role="status">{writing.done}</span>
  {#if scan?.polled}
    <button class="tool" data-status="polling" onclick={explain}>
      <Icon name="clock" size={12} />{t('polled-count', { count: scan.polled })}
    </button>
  {/if}
  {#if scan?.worktrees.length}
    <button class="tool" data-status="worktrees" onclick={explain}>
      <Icon name="branch" size={12} />{t('worktree-count', { count: scan.worktrees.length })}
    </button>
  {/if}
  {#if scan?.errors.length}
    <button class="tool errors" data-status="errors" onclick={explain}>
      <Icon name="alert" size={12} />{t('scan-error-count', { count: scan.errors.length })}
    </button>
  {/if}
  <button class="tool" data-status="rescan" onclick={fleet.rescan}>
    <Icon name="refresh" size={12} />{t('rescan')}
  </button>
</footer>

<style>
  footer {
    gap: 14px;
    block-size: 23px;
    padding-inline: 10px;
  }

  .errors {
    color: var(--dangerText);
  }
</style>
