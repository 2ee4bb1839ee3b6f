<script lang="ts">
  import type { EngineStatus } from '../../api/types';
  import Icon from '../../components/Icon.svelte';
  import { t } from '../../lib/strings';
  import { preferences } from '../../state/preferences.svelte';
  import StatusTag from '../run/StatusTag.svelte';
  import OverrideForm from './OverrideForm.svelte';

  let { engine }: { engine: EngineStatus } = $props();

  let isOpen = $state(false);
</script>

<li class="card stack" data-engine={engine.id}>
  <button class="line" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
    <Icon name={isOpen ? 'down' : 'forward'} size={11} />
    <span class="strong fixed">{engine.is_shell ? t('engine-shell') : engine.name}</span>
    <span class="version small fixed">{engine.version}</span>
    <span class="mono quiet clip fill">{engine.path}</span>
    {#if preferences.values.engine_overrides[engine.id]}
      <span class="tag gold">{t('override-set')}</span>
    {/if}
    <StatusTag
      status={engine.installed
        ? { label: t('engine-found'), icon: 'check', tone: 'good' }
        : { label: t('engine-not-found'), icon: 'minus', tone: 'quiet' }}
    />
  </button>
  {#if !engine.installed}
    <p class="hint small quiet wrap">{t('engine-install', { hint: engine.install_hint })}</p>
  {/if}
  {#if isOpen}
    {#if engine.problem}<p class="problem small warn wrap">{engine.problem}</p>{/if}
    <OverrideForm id={engine.id} />
  {/if}
</li>

<style>
  li {
    gap: 2px;
    padding-block: 4px;
  }

  li:not(:first-child) {
    border-block-start: 0;
  }

  p {
    padding-inline-start: 17px;
  }
</style>
