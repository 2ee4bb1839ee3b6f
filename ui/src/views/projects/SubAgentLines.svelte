<script lang="ts">
  import type { Project, SubAgentRow } from '../../api/types';
  import Icon from '../../components/Icon.svelte';
  import OutboxCounts from '../../components/OutboxCounts.svelte';
  import Phase from '../../components/Phase.svelte';
  import { totalOutbox } from '../../lib/outbox';
  import { t } from '../../lib/strings';
  import { preferences } from '../../state/preferences.svelte';
  import { SUBS_SECTION } from './listing';

  let { project, subs }: { project: Project; subs: readonly SubAgentRow[] } = $props();

  const open = $derived(subs.length > 0);
  const stale = $derived(project.stale_protocol_files.join(', '));
</script>

<div class="line small">
  <button
    class="subs tool"
    tabindex="-1"
    aria-expanded={open}
    onclick={() => preferences.fold(project.root, SUBS_SECTION, open)}
  >
    <Icon name={open ? 'down' : 'forward'} size={10} />
    {t('sub-agent-count', { count: project.sub_agents.length })}
  </button>
  {#if stale}
    <span class="stale tag warn" title={t('stale-protocol', { files: stale })}>{t('stale')}</span>
  {/if}
  {#if !open}<OutboxCounts counts={totalOutbox(project.sub_agents)} />{/if}
</div>
{#each subs as sub (sub.folder)}
  <div class="sub line small" title={sub.task}>
    <span class="sub-name clip">{sub.name}</span>
    <Phase phase={sub.phase} />
    <OutboxCounts counts={sub.outbox} />
  </div>
{/each}

<style>
  .sub {
    margin-inline-start: 4px;
    padding-inline-start: 10px;
    border-inline-start: var(--rule);
  }

  .sub-name {
    flex: none;
    max-inline-size: 45%;
  }
</style>
