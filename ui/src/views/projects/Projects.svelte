<script lang="ts">
  import Empty from '../../components/Empty.svelte';
  import Panel from '../../components/Panel.svelte';
  import Splitter from '../../components/Splitter.svelte';
  import { widthOfText } from '../../lib/cut-text';
  import { t } from '../../lib/strings';
  import { fleet } from '../../state/fleet.svelte';
  import { navigation } from '../../state/navigation.svelte';
  import { preferences } from '../../state/preferences.svelte';
  import FirstRun from '../first-run/FirstRun.svelte';
  import Detail from './Detail.svelte';
  import { peek } from './peek.svelte';
  import ProjectList from './ProjectList.svelte';
  import { TAB_IDS, TABS } from './tabs';
  import VerdictPeek from './VerdictPeek.svelte';

  const MIN_SIDEBAR = 88;
  const MAX_SHARE = 0.6;
  const MIN_SHARE = 0.3;
  /** What the detail pane's tabs need besides their names: their edges, and a count. */
  const AROUND_TABS = 100;
  const tabNames = TAB_IDS.map((id) => TABS[id].label).join('');
  const minDetail = Math.max(380, widthOfText(tabNames, 11) + AROUND_TABS);

  let width = $state(innerWidth);
  const room = $derived(
    Math.min(width * MAX_SHARE, Math.max(width * MIN_SHARE, width - minDetail)),
  );
  const max = $derived(Math.max(MIN_SIDEBAR, Math.floor(room)));
  const size = $derived(Math.max(MIN_SIDEBAR, Math.min(max, preferences.values.sidebar_width)));
  const swapped = $derived(preferences.values.layout_swap);
  const project = $derived(fleet.row(navigation.root)?.project);
</script>

<svelte:window onkeydown={(event) => event.key === 'Escape' && peek.hide()} />

{#if fleet.rows.length === 0}
  <FirstRun />
{:else}
  <div class={['projects fill', { swapped }]} bind:clientWidth={width}>
    <section class="sidebar stack" aria-label={t('view-projects')} style:inline-size="{size}px">
      <Panel><ProjectList /></Panel>
    </section>
    <Splitter
      label={t('resize-list')}
      {size}
      reversed={swapped}
      min={MIN_SIDEBAR}
      {max}
      onresize={(sidebar_width) => preferences.changeSoon({ sidebar_width })}
      oncommit={(sidebar_width) => preferences.change({ sidebar_width })}
    />
    <section class="detail stack fill" aria-label={project?.name}>
      {#if project}
        <Panel><Detail {project} /></Panel>
      {:else}
        <Empty icon="projects" title={t('choose-project')} />
      {/if}
    </section>
  </div>
  {#key peek.current}
    {#if peek.current}<VerdictPeek {...peek.current} />{/if}
  {/key}
{/if}

<style>
  .projects {
    display: flex;
  }

  .swapped {
    flex-direction: row-reverse;
  }

  section {
    container-type: inline-size;
  }

  .sidebar {
    flex: none;
  }
</style>
