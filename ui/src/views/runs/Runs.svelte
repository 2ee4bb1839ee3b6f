<script lang="ts">
  import Empty from '../../components/Empty.svelte';
  import Icon from '../../components/Icon.svelte';
  import Panel from '../../components/Panel.svelte';
  import Tabs from '../../components/Tabs.svelte';
  import { t } from '../../lib/strings';
  import { navigation, type RunPlace } from '../../state/navigation.svelte';
  import { runs } from '../../state/runs.svelte';
  import RunPane from '../run/RunPane.svelte';
  import { History } from './history.svelte';
  import PilotList from './PilotList.svelte';
  import RunList from './RunList.svelte';

  const history = new History(null);
  const select = (place: RunPlace) => (navigation.run = place);

  $effect(() => {
    const first = runs.live[0] ?? history.newest;
    if (first && navigation.run === null) select({ id: first.id });
  });
</script>

<header class="toolbar line">
  <h1 class="title fixed">{t('view-runs')}</h1>
  <span class="live-count small quiet clip fill">
    {t('runs-live', { count: runs.live.length })}
  </span>
  <button
    class="button"
    data-action="fleet-autopilot"
    aria-haspopup="dialog"
    onclick={() => (navigation.dialog = 'autopilot')}
  >
    <Icon name="repeat" />{t('autopilot-fleet')}
  </button>
  <button
    class="button"
    data-action="stop-all"
    aria-haspopup="dialog"
    disabled={runs.live.length + runs.flying.length === 0}
    onclick={() => (navigation.dialog = 'stop-all')}
  >
    <Icon name="stop" size={12} filled />{t('stop-all')}
  </button>
</header>
<div class="panes fill">
  <section class="lists stack" aria-label={t('view-runs')}>
    <Tabs
      label={t('view-runs')}
      tabs={[
        { id: 'runs', label: t('view-runs'), count: runs.live.length },
        { id: 'pilots', label: t('autopilot'), count: runs.pilots.length },
      ]}
      current={navigation.runsTab}
      panel="runs-tab"
      onselect={(id) => (navigation.runsTab = id)}
    />
    <div id="runs-tab" class="stack fill" role="tabpanel">
      <Panel>
        {#if navigation.runsTab === 'runs'}
          <RunList {history} active={navigation.run?.id} onselect={select} onopen={select} />
        {:else}
          <PilotList />
        {/if}
      </Panel>
    </div>
  </section>
  <section class="stack fill" aria-label={t('run-selected')}>
    {#if navigation.run}
      <Panel><RunPane place={navigation.run} isNamed /></Panel>
    {:else if history.isLoaded}
      <Empty icon="agent" title={t('runs-first')} text={t('runs-first-text')} />
    {/if}
  </section>
</div>

<style>
  h1 {
    margin-inline-end: 4px;
  }

  .panes {
    display: flex;
  }

  section {
    container-type: inline-size;
  }

  .lists {
    flex: none;
    inline-size: clamp(200px, 36%, 440px);
    border-inline-end: var(--rule);
  }
</style>
