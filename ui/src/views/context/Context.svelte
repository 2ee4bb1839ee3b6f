<script lang="ts">
  import Panel from '../../components/Panel.svelte';
  import Tabs from '../../components/Tabs.svelte';
  import { t } from '../../lib/strings';
  import { context } from '../../state/context.svelte';
  import { place } from './place.svelte';
  import { CONTEXT_TAB_IDS, CONTEXT_TABS } from './tabs';

  const tab = $derived(CONTEXT_TABS[place.tab]);
  const tabs = $derived(
    CONTEXT_TAB_IDS.map((id) => ({
      id,
      label: CONTEXT_TABS[id].label,
      count: CONTEXT_TABS[id].count?.(),
    })),
  );

  $effect(() => {
    void place.tab;
    context.refreshUnwatched();
  });
</script>

<svelte:window onfocus={context.refreshUnwatched} />

<header class="fixed">
  <h1 class="title fixed">{t('view-context')}</h1>
  <div class="fill">
    <Tabs
      label={t('view-context')}
      {tabs}
      current={place.tab}
      panel="context-tab"
      onselect={(id) => (place.tab = id)}
    />
  </div>
</header>
<div id="context-tab" class="stack fill" role="tabpanel" aria-label={tab.label}>
  {#key place.tab}<Panel><tab.content /></Panel>{/key}
</div>

<style>
  header {
    display: flex;
    align-items: end;
    padding-block-start: 6px;
    background: var(--backgroundSoft);
    box-shadow: inset 0 -1px var(--borderMuted);
  }

  h1 {
    align-self: center;
    padding-inline: 10px 4px;
  }
</style>
