<script module lang="ts">
  import { mergeKeptWork } from '../../api/kept';
  import type { KeptWork, WorkState } from '../../api/types';
  import Age from '../../components/Age.svelte';
  import Icon from '../../components/Icon.svelte';
  import type { Status } from '../../lib/run-text';
  import { t, translated } from '../../lib/strings';
  import { Submission } from '../../state/submission.svelte';
  import { KINDS } from '../changes/kinds';
  import StatusTag from '../run/StatusTag.svelte';
  import RemoveKept from './RemoveKept.svelte';
  import Unmergeable from './Unmergeable.svelte';

  const INTERRUPTED: Status = translated(() => ({
    label: t('run-interrupted'),
    icon: 'alert',
    tone: 'warn',
  }));
  const STATES: Record<WorkState, Status> = translated(() => ({
    unfinished: INTERRUPTED,
    interrupted: INTERRUPTED,
    working: { label: t('lane-working'), icon: 'play', tone: 'teal' },
    stopped: { label: t('run-killed'), icon: 'stop', tone: 'quiet' },
    failed: { label: t('run-failed'), icon: 'alert', tone: 'bad' },
    conflict: { label: t('lane-conflict'), icon: 'alert', tone: 'warn' },
    merged: { label: t('lane-merged'), icon: 'check', tone: 'good' },
  }));
  const MOST_LISTED = 200;
</script>

<script lang="ts">
  /** `onchange` is told how many files were merged, if any merge took place. */
  let { work, onchange }: { work: KeptWork; onchange: (merged?: number) => void } = $props();

  const submission = new Submission();
  const conflicts = $derived(work.files.filter((file) => file.conflicts).length);
  const isLocked = $derived(work.state === 'working' || submission.isBusy);
  let opened: string | undefined = $state();
  let removing: KeptWork | undefined = $state.raw();

  async function merge() {
    const skips = conflicts > 0;
    const { files, conflicts: found } = await mergeKeptWork(work.id, skips);
    const isRefused = !skips && found.length > 0;
    onchange(isRefused ? undefined : files.length);
    if (isRefused) throw new Error(t('kept-now-conflicts', { files: found.join(', ') }));
  }
</script>

<section class="card stack fixed" data-kept={work.id} data-state={work.state} aria-label={work.id}>
  <header class="line">
    <span class="strong fixed">{t('lane-worker', { number: work.worker })}</span>
    <span class="mono quiet clip fill">{work.id}</span>
    {#if work.root}<Age stamp={new Date(work.created * 1000).toISOString()} />{/if}
    <StatusTag status={STATES[work.state]} />
  </header>
  <p class="clamp" title={work.task}>{work.task}</p>
  {#if work.reason}<p class="small bad clamp">{work.reason}</p>{/if}
  <ul>
    {#each work.files.slice(0, MOST_LISTED) as { path, kind, conflicts } (path)}
      <li>
        <button
          class="file entry line"
          data-file={path}
          aria-expanded={opened === path}
          onclick={() => (opened = opened === path ? undefined : path)}
        >
          <Icon name={opened === path ? 'down' : 'forward'} size={10} />
          <span class="mono clip fill">{path}</span>
          {#if conflicts}<span class="tag bad">{t('lane-conflict')}</span>{/if}
          <span class="tag {KINDS[kind].tone}">{KINDS[kind].label}</span>
        </button>
        {#if opened === path}
          {#await import('./KeptDiff.svelte') then { default: KeptDiff }}
            <KeptDiff {work} {path} />
          {/await}
        {/if}
      </li>
    {/each}
    {#if work.files.length > MOST_LISTED}
      <li class="quiet">{t('changes-more', { count: work.files.length - MOST_LISTED })}</li>
    {/if}
  </ul>
  <Unmergeable {work} />
  <p class="small quiet wrap">{t('kept-folder', { folder: work.folder })}</p>
  {#if submission.refusal}<p class="small bad wrap" role="alert">{submission.refusal}</p>{/if}
  <footer class="line">
    <button
      class="button primary"
      data-action="merge-kept"
      disabled={isLocked || conflicts === work.files.length}
      onclick={() => submission.send(merge)}
    >
      {conflicts > 0 ? t('kept-merge-rest') : t('kept-merge')}
    </button>
    <button
      class="button"
      data-action="remove-kept"
      disabled={isLocked}
      onclick={() => (removing = work)}
    >
      <Icon name="trash" size={12} />{t('kept-remove')}
    </button>
  </footer>
</section>
{#if removing}
  <RemoveKept work={removing} {onchange} onclose={() => (removing = undefined)} />
{/if}

<style>
  section {
    gap: 4px;
  }

  .file {
    inline-size: calc(100% + 8px);
  }

  footer {
    flex-wrap: wrap;
  }
</style>
