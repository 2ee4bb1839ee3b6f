<script lang="ts">
  import { exportRun } from '../../api/agents';
  import type { Run } from '../../api/types';
  import Icon from '../../components/Icon.svelte';
  import IconButton from '../../components/IconButton.svelte';
  import { dateText } from '../../lib/age';
  import { LEVELS, MODES, statusOf } from '../../lib/run-text';
  import { t } from '../../lib/strings';
  import { engines } from '../../state/engines.svelte';
  import { fleet } from '../../state/fleet.svelte';
  import { navigation } from '../../state/navigation.svelte';
  import { notices } from '../../state/notices.svelte';
  import { isLive, runs } from '../../state/runs.svelte';
  import { writing } from '../../state/writing.svelte';
  import { runAgain } from './again';
  import Figures from './Figures.svelte';
  import StatusTag from './StatusTag.svelte';

  interface Props {
    run: Run;
    /** Whether to name the project. */
    isNamed: boolean;
    isFinding: boolean;
    /** Whether a terminal's output is shown as plain text. */
    isText: boolean;
    isResuming: boolean;
  }

  let {
    run,
    isNamed,
    isFinding = $bindable(),
    isText = $bindable(),
    isResuming = $bindable(),
  }: Props = $props();

  let header: HTMLElement | undefined = $state();
  const engine = $derived(engines.nameOf(run.engine));
  /** The command line can run an agent in a project that no scan has found. */
  const isInFleet = $derived(fleet.row(run.root) !== undefined);
  const canStart = $derived(isInFleet && !runs.liveIn(run.root));

  export function focus(): void {
    header?.querySelector<HTMLElement>('[data-action="find"]')?.focus();
  }

  async function save() {
    const path = await exportRun(run.id);
    if (path !== null) writing.done = t('run-exported', { path });
  }
</script>

<header class="stack fixed" bind:this={header}>
  <div class="top line">
    <span class="identity line">
      <StatusTag status={statusOf(run)} />
      {#if isNamed && isInFleet}
        <button
          class="project link strong clip"
          title={run.root}
          onclick={() => navigation.openProject(run.root, 'agent')}
        >
          {run.name}
        </button>
      {:else}
        <span class="strong clip" title={run.root}>{isNamed ? run.name : engine}</span>
      {/if}
    </span>
    <span class="actions line fixed">
      {#if isLive(run)}
        {const isStopping = $derived(runs.stopping.has(run.id))}
        <button class="button" data-action="stop" onclick={() => runs.stop(run.id)}>
          <Icon name="stop" size={12} filled />{isStopping ? t('run-stopping') : t('run-stop')}
        </button>
      {:else}
        {#if run.is_resumable}
          <button
            class="button"
            data-action="resume"
            aria-pressed={isResuming}
            disabled={!canStart}
            onclick={() => (isResuming = !isResuming)}
          >
            {t('run-resume')}
          </button>
        {/if}
        <IconButton
          icon="refresh"
          label={t('run-again')}
          data-action="again"
          disabled={!canStart}
          onclick={() => notices.attempt(runAgain(run))}
        />
      {/if}
      <IconButton
        icon="branch"
        label={t('run-review')}
        data-action="review"
        disabled={!isInFleet}
        onclick={() => navigation.openProject(run.root, 'changes')}
      />
      {#if run.mode === 'terminal'}
        <IconButton
          icon="file"
          label={t('run-as-text')}
          data-action="as-text"
          aria-pressed={isText}
          onclick={() => (isText = !isText)}
        />
      {/if}
      <IconButton
        icon="search"
        label={t('run-find')}
        data-action="find"
        aria-pressed={isFinding}
        onclick={() => (isFinding = !isFinding)}
      />
      <IconButton
        icon="outbox"
        label={t('run-export')}
        data-action="export"
        onclick={() => notices.attempt(save())}
      />
    </span>
  </div>
  <p class="about small quiet">
    {#if isNamed}<span class="plain">{engine}</span>{/if}
    <span class={run.access === 'all' ? 'warn' : 'plain'}>{LEVELS[run.access].phrase}</span>
    <span>{MODES[run.mode].label}</span>
    {#if run.worker}<span class="plain">{t('run-on-worker', { worker: run.worker })}</span>{/if}
    {#if run.ticket}<span>{run.ticket}</span>{/if}
    {#if run.autopilot}<span>{t('autopilot')}</span>{/if}
    {#if run.resumes}
      {const earlier = $derived(run.resumes)}
      <button class="link" data-action="earlier" onclick={() => navigation.openRun(earlier)}>
        {t('run-resumed')}
      </button>
    {/if}
    <Figures {run} />
    {#if !isLive(run)}<span>{dateText(Date.parse(run.started))}</span>{/if}
  </p>
</header>

<style>
  header {
    gap: 2px;
    padding: 5px 10px;
    border-block-end: var(--rule);
  }

  .top {
    flex-wrap: wrap;
    justify-content: space-between;
  }

  .identity {
    flex: 1 1 150px;
  }

  .actions {
    gap: 2px;
  }

  .about {
    display: flex;
    flex-wrap: wrap;
    column-gap: 12px;
  }

  .plain {
    color: var(--textPrimary);
  }
</style>
