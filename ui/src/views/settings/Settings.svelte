<script lang="ts">
  import Panel from '../../components/Panel.svelte';
  import Section from '../../components/Section.svelte';
  import { anchorScrolling } from '../../lib/anchor';
  import { t } from '../../lib/strings';
  import About from './About.svelte';
  import Appearance from './Appearance.svelte';
  import AutopilotOptions from './AutopilotOptions.svelte';
  import BuiltInAgent from './BuiltInAgent.svelte';
  import Commands from './Commands.svelte';
  import Engines from './Engines.svelte';
  import Excludes from './Excludes.svelte';
  import Hotkeys from './Hotkeys.svelte';
  import Import from './Import.svelte';
  import Language from './Language.svelte';
  import Roots from './Roots.svelte';
  import RunOptions from './RunOptions.svelte';
  import Scanning from './Scanning.svelte';
  import Trusted from './Trusted.svelte';
  import WindowOptions from './WindowOptions.svelte';
  import Workers from './Workers.svelte';

  const SECTIONS = [
    { name: 'language', title: t('settings-language'), content: Language },
    { name: 'roots', title: t('settings-roots'), content: Roots },
    { name: 'excludes', title: t('settings-excludes'), content: Excludes },
    { name: 'scanning', title: t('settings-scanning'), content: Scanning },
    { name: 'commands', title: t('settings-commands'), content: Commands },
    { name: 'appearance', title: t('settings-appearance'), content: Appearance },
    { name: 'window', title: t('settings-window'), content: WindowOptions },
    { name: 'hotkeys', title: t('settings-hotkeys'), content: Hotkeys },
    { name: 'built-in', title: t('settings-built-in'), content: BuiltInAgent },
    { name: 'agents', title: t('settings-agents'), content: Engines },
    { name: 'workers', title: t('settings-workers'), content: Workers },
    { name: 'autopilot', title: t('autopilot'), content: AutopilotOptions },
    { name: 'runs', title: t('view-runs'), content: RunOptions },
    { name: 'trusted', title: t('settings-trusted'), content: Trusted },
    { name: 'import', title: t('settings-import'), content: Import },
    { name: 'about', title: t('settings-about'), content: About },
  ];
</script>

<header class="toolbar line"><h1 class="title">{t('view-settings')}</h1></header>
<div class="fill scroll">
  <div class="sections stack" {@attach anchorScrolling}>
    {#each SECTIONS as section (section.name)}
      <Section name={section.name} title={section.title}>
        <Panel><section.content /></Panel>
      </Section>
    {/each}
  </div>
</div>

<style>
  .sections {
    gap: 18px;
    /* Not by auto margins, which WebKit pushes under a scroll bar on the left. */
    padding: 10px max(16px, 50% - 344px) 24px;
  }
</style>
