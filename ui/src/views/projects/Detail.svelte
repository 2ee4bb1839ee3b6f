<script lang="ts">
  import type { Project } from '../../api/types';
  import Panel from '../../components/Panel.svelte';
  import Tabs from '../../components/Tabs.svelte';
  import { t } from '../../lib/strings';
  import { fleet } from '../../state/fleet.svelte';
  import { navigation } from '../../state/navigation.svelte';
  import DetailHeader from './DetailHeader.svelte';
  import { TAB_IDS, TABS } from './tabs';

  /** Long enough that holding Down does not ask git about every project passed. */
  const SETTLE = 120;

  let { project }: { project: Project } = $props();

  const root = $derived(project.root);
  const revision = $derived(fleet.row(root)?.revision ?? 0);
  const tab = $derived(TABS[navigation.tab]);
  const tabs = $derived(
    TAB_IDS.map((id) => ({ id, label: TABS[id].label, count: TABS[id].count?.(project) })),
  );

  $effect(() => {
    const roots = [root];
    const timer = setTimeout(() => fleet.refresh(roots), SETTLE);
    return () => clearTimeout(timer);
  });
</script>

<DetailHeader {project} />
<Tabs
  label={t('project-tabs')}
  {tabs}
  current={navigation.tab}
  panel="project-tab"
  onselect={(id) => navigation.openProject(root, id)}
/>
<div id="project-tab" class="stack fill" role="tabpanel" aria-label={tab.label}>
  {#key root + navigation.tab}
    <Panel><tab.content {project} {root} {revision} /></Panel>
  {/key}
</div>
