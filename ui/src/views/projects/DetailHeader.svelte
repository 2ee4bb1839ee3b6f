<script lang="ts">
  import type { Project } from '../../api/types';
  import IconButton from '../../components/IconButton.svelte';
  import Phase from '../../components/Phase.svelte';
  import { isPhase, phaseColour } from '../../lib/phase';
  import { t } from '../../lib/strings';
  import { openFolder } from '../../state/desktop';
  import { menu } from '../../state/menu.svelte';
  import { preferences } from '../../state/preferences.svelte';
  import { hideAction, pinAction, projectActions, showPhase } from '../../state/project-actions';
  import { COMMANDS_BUTTON, showCommands } from '../../state/quick-actions';
  import { writeActions } from '../../state/write-actions';
  import LaunchButton from '../agent/LaunchButton.svelte';
  import Branch from './Branch.svelte';
  import VerdictButton from './VerdictButton.svelte';

  let { project }: { project: Project } = $props();

  const phase = $derived(project.phase);
  const pin = $derived(pinAction(project));
  const hide = $derived(hideAction(project));
</script>

<header class="stack fixed">
  <div class="line">
    <h1 class="title clip fill">{project.name}</h1>
    <span class="actions line fixed">
      <IconButton
        icon="edit"
        label={t('change-project')}
        aria-haspopup="menu"
        onclick={(event) =>
          menu.openBelow(event.currentTarget, t('change-project'), writeActions(project.root))}
      />
      <IconButton icon="folder" label={t('open-folder')} onclick={() => openFolder(project.root)} />
      <IconButton
        icon="terminal"
        label={t('quick-actions')}
        aria-haspopup="menu"
        id={COMMANDS_BUTTON}
        onclick={(event) => showCommands(project.root, event.currentTarget)}
      />
      <IconButton
        icon="star"
        label={pin.label}
        filled={preferences.pinned.has(project.root)}
        onclick={pin.run}
      />
      <IconButton icon={hide.icon} label={hide.label} onclick={hide.run} />
      <IconButton
        icon="more"
        label={t('more-actions')}
        aria-haspopup="menu"
        onclick={(event) =>
          menu.openBelow(event.currentTarget, project.name, projectActions(project))}
      />
    </span>
  </div>
  <div class="about line">
    {#if isPhase(phase)}
      <button
        class="phase-button tag"
        title={t('show-phase', { phase })}
        style:color={phaseColour(phase)}
        onclick={() => showPhase(phase)}
      >
        <Phase {phase} />
      </button>
    {:else}
      <Phase {phase} />
    {/if}
    <VerdictButton {project} />
    {#if project.git}<Branch git={project.git} />{/if}
    <span class="path small faint clip fill">{project.root}</span>
    <LaunchButton root={project.root} />
  </div>
</header>

<style>
  header {
    gap: 3px;
    padding: 5px 10px 4px;
    background: var(--backgroundSoft);
  }

  .actions {
    gap: 2px;
  }

  .about {
    gap: 8px;
  }
</style>
