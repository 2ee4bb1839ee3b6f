<script lang="ts">
  import Icon from '../../components/Icon.svelte';
  import Panel from '../../components/Panel.svelte';
  import Section from '../../components/Section.svelte';
  import { anchorScrolling } from '../../lib/anchor';
  import { t } from '../../lib/strings';
  import { menu } from '../../state/menu.svelte';
  import { navigation } from '../../state/navigation.svelte';
  import About from './About.svelte';
  import Appearance from './Appearance.svelte';
  import AutopilotOptions from './AutopilotOptions.svelte';
  import BuiltInAgent from './BuiltInAgent.svelte';
  import Commands from './Commands.svelte';
  import ContextOptions from './ContextOptions.svelte';
  import Engines from './Engines.svelte';
  import Excludes from './Excludes.svelte';
  import GitHub from './GitHub.svelte';
  import Hotkeys from './Hotkeys.svelte';
  import Import from './Import.svelte';
  import Language from './Language.svelte';
  import LaunchDefaults from './LaunchDefaults.svelte';
  import ProjectOptions from './ProjectOptions.svelte';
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
    { name: 'projects', title: t('view-projects'), content: ProjectOptions },
    { name: 'commands', title: t('settings-commands'), content: Commands },
    { name: 'appearance', title: t('settings-appearance'), content: Appearance },
    { name: 'window', title: t('settings-window'), content: WindowOptions },
    { name: 'hotkeys', title: t('settings-hotkeys'), content: Hotkeys },
    { name: 'launch', title: t('settings-launch'), content: LaunchDefaults },
    { name: 'built-in', title: t('settings-built-in'), content: BuiltInAgent },
    { name: 'agents', title: t('settings-agents'), content: Engines },
    { name: 'workers', title: t('settings-workers'), content: Workers },
    { name: 'autopilot', title: t('autopilot'), content: AutopilotOptions },
    { name: 'runs', title: t('view-runs'), content: RunOptions },
    { name: 'context', title: t('view-context'), content: ContextOptions },
    { name: 'github', title: 'GitHub', content: GitHub },
    { name: 'trusted', title: t('settings-trusted'), content: Trusted },
    { name: 'import', title: t('settings-import'), content: Import },
    { name: 'about', title: t('settings-about'), content: About },
  ];

  let column: HTMLElement | undefined = $state();
  const links = SECTIONS.map(({ title }, index) => ({
    label: title,
    run: () => column?.children[index]?.scrollIntoView(),
  }));

  $effect(() => {
    if (!column || navigation.section === null) return;
    const section = column.querySelector(`[data-section="${navigation.section}"]`);
    section?.scrollIntoView();
    section?.querySelector<HTMLElement>('button, input')?.focus({ preventScroll: true });
    navigation.section = null;
  });
</script>

<header class="toolbar line">
  <h1 class="title fill">{t('view-settings')}</h1>
  <button
    class="button"
    data-action="contents"
    aria-haspopup="menu"
    onclick={(event) => menu.openBelow(event.currentTarget, t('palette'), links)}
  >
    {t('palette')}<Icon name="down" size={10} />
  </button>
</header>
<div class="panes fill">
  <ul class="contents scroll fixed" aria-label={t('palette')}>
    {#each links as { label, run }, index (index)}
      <li class="stack"><button class="clip" onclick={run}>{label}</button></li>
    {/each}
  </ul>
  <div class="fill scroll">
    <div class="sections stack" bind:this={column} {@attach anchorScrolling}>
      {#each SECTIONS as section (section.name)}
        <Section name={section.name} title={section.title}>
          <Panel><section.content /></Panel>
        </Section>
      {/each}
    </div>
  </div>
</div>

<style>
  .panes {
    display: flex;
  }

  .sections {
    gap: 18px;
    /* Not by auto margins, which WebKit pushes under a scroll bar on the left. */
    padding: 10px max(16px, 50% - 344px) 24px;
  }

  .contents {
    display: none;
    inline-size: 200px;
    padding-block: 8px;
    border-inline-end: var(--rule);
  }

  .contents button {
    padding: 4px 10px;
  }

  .contents button:hover {
    background: var(--backgroundSoft);
    color: var(--borderHighlight);
  }

  @media (min-width: 960px) {
    .contents {
      display: block;
    }

    [data-action='contents'] {
      display: none;
    }
  }
</style>
