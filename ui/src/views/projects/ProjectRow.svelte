<!-- @component Every line has a fixed height, so that new text never moves the rows below. -->
<script lang="ts">
  import Age from '../../components/Age.svelte';
  import Icon from '../../components/Icon.svelte';
  import IconButton from '../../components/IconButton.svelte';
  import Phase from '../../components/Phase.svelte';
  import { flashStrength } from '../../lib/age';
  import { phaseColour } from '../../lib/phase';
  import { statusOf } from '../../lib/run-text';
  import { stated } from '../../lib/state-text';
  import { t } from '../../lib/strings';
  import { clock } from '../../state/clock.svelte';
  import { fleet } from '../../state/fleet.svelte';
  import { preferences } from '../../state/preferences.svelte';
  import { hideAction, pinAction } from '../../state/project-actions';
  import { runs } from '../../state/runs.svelte';
  import LaunchButton from '../agent/LaunchButton.svelte';
  import StaleMark from '../context/StaleMark.svelte';
  import StatusTag from '../run/StatusTag.svelte';
  import Branch from './Branch.svelte';
  import type { Entry } from './listing';
  import SubAgentLines from './SubAgentLines.svelte';
  import VerdictButton from './VerdictButton.svelte';

  let { entry }: { entry: Entry } = $props();

  const project = $derived(entry.row.project);
  const compact = $derived(preferences.values.compact_mode);
  const pinned = $derived(preferences.pinned.has(project.root));
  const qualifier = $derived(fleet.qualifiers.get(project.root));
  const task = $derived([stated(project.task), project.task_title].filter(Boolean).join(' '));
  const flash = $derived(
    preferences.values.flash_changes ? flashStrength(entry.row.changedAt, clock.now) : 0,
  );
  const live = $derived(runs.liveIn(project.root));
  const waits = $derived(project.needs_you.some(({ kind }) => kind === 'wait'));
</script>

{#snippet blocker()}
  {#if project.has_blocker}
    <span class="blocker line fill bad">
      <Icon name="blocked" size={11} /><span class="clip">{project.blocker}</span>
    </span>
  {/if}
{/snippet}

<div
  class={['row', { compact, live, flash: flash > 0 }]}
  style:--phase={phaseColour(project.phase)}
  style:--flash="{flash}%"
>
  <div class="head line">
    <span class="identity line">
      {#if pinned}
        <span class="pinned line fixed" role="img" aria-label={t('pinned')}>
          <Icon name="star" size={11} filled />
        </span>
      {/if}
      <span class="name strong clip">{project.name}</span>
      {#if qualifier}<span class="qualifier small quiet clip">{qualifier}</span>{/if}
    </span>
    {#if compact}<StaleMark root={project.root} isBrief />{/if}
    <span class="aside line">
      {#if compact}
        {#if live}<StatusTag status={statusOf(live)} />{:else}<Phase phase={project.phase} />{/if}
        <VerdictButton {project} tabindex={-1} />
      {/if}
      <span class="swap line fixed">
        <span class="resting line"><Age stamp={project.updated} /></span>
        <span class="actions line">
          {#each [pinAction(project), hideAction(project)] as { icon, label, run } (icon)}
            <IconButton flat {icon} {label} tabindex={-1} onclick={run} />
          {/each}
        </span>
      </span>
      <LaunchButton flat root={project.root} />
    </span>
  </div>
  {#if !compact}
    <div class="line small">
      <Phase phase={project.phase} />
      <span class="task clip fill">{task}</span>
      {#if live}<StatusTag status={statusOf(live)} />{/if}
      <VerdictButton {project} tabindex={-1} />
    </div>
    <div class="line small">
      {#if project.has_blocker && !entry.blockerLine}
        {@render blocker()}
      {:else}
        <span class="next line fill {waits ? 'warn' : 'quiet'}">
          <Icon name={waits ? 'pause' : 'arrow'} size={11} />
          <span class="clip">{project.next_action || t('no-next-action')}</span>
        </span>
      {/if}
      <StaleMark root={project.root} isBrief={false} />
      {#if project.git}<Branch git={project.git} />{/if}
    </div>
    {#if entry.blockerLine}<div class="line small">{@render blocker()}</div>{/if}
    {#if entry.subsLine}<SubAgentLines {project} subs={entry.subs} />{/if}
  {/if}
</div>

<style>
  .row {
    padding-block: 5px;
    padding-inline: 8px;
    border-block-end: var(--hairline);
    border-inline-start: 3px solid var(--phase);
  }

  .row.compact {
    padding-block: 3px;
  }

  .row > :global(.line) {
    block-size: 18px;
  }

  .flash {
    --quiet: var(--textPrimary);
    --faint: var(--textPrimary);
    background: color-mix(in srgb, var(--accentTealDeep) var(--flash), transparent);
  }

  .identity,
  .next,
  .blocker {
    gap: 4px;
  }

  .identity {
    flex: 0 1 auto;
  }

  :global([aria-selected='true']) .name {
    color: var(--borderHighlight);
  }

  .name {
    flex: 0 1 auto;
  }

  .qualifier {
    flex: none;
    max-inline-size: 12ch;
  }

  .pinned {
    color: var(--goldStar);
  }

  .aside {
    flex: none;
    margin-inline-start: auto;
  }

  /* The buttons take the age's place, in a box that is wide enough for either. */
  .swap {
    justify-content: end;
    min-inline-size: 38px;
  }

  .actions {
    gap: 2px;
  }

  .row:not(:hover) .actions,
  .row:hover .resting {
    display: none;
  }

  /* On one line, badges give way to the name as the list narrows. */
  @container (width < 420px) {
    .compact .resting,
    .compact :global(.history) {
      display: none;
    }

    .compact:not(:hover, .live) :global(.launch) {
      display: none;
    }

    .compact :global(.launch),
    .compact .swap {
      order: -1;
      min-inline-size: 0;
    }
  }

  @container (width < 220px) {
    .row :global(:is(.verdict-button, .branch)) {
      display: none;
    }
  }

  @container (width < 150px) {
    .aside {
      display: none;
    }
  }
</style>
