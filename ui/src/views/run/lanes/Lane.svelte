<!-- @component One worker: its task, where it stands, and its own messages and calls. -->
<script module lang="ts">
  import { tick, untrack, type Component } from 'svelte';
  import type { WorkerStatus } from '../../../api/types';
  import type { Status } from '../../../lib/run-text';
  import { t, translated } from '../../../lib/strings';
  import { navigation, type Match } from '../../../state/navigation.svelte';
  import ConsoleRow from '../console/ConsoleRow.svelte';
  import type { Folds } from '../console/folds.svelte';
  import { rowAt, rowsOf } from '../console/rows';
  import StatusTag from '../StatusTag.svelte';
  import type { Worker } from './lanes';

  const STATUSES: Record<WorkerStatus | 'interrupted', Status> = translated(() => ({
    waiting: { label: t('lane-waiting'), icon: 'clock', tone: 'quiet' },
    working: { label: t('lane-working'), icon: 'play', tone: 'teal' },
    finished: { label: t('lane-finished'), icon: 'pause', tone: 'teal' },
    merged: { label: t('lane-merged'), icon: 'check', tone: 'good' },
    unchanged: { label: t('lane-unchanged'), icon: 'check', tone: 'good' },
    conflict: { label: t('lane-conflict'), icon: 'alert', tone: 'warn' },
    failed: { label: t('run-failed'), icon: 'alert', tone: 'bad' },
    stopped: { label: t('run-killed'), icon: 'stop', tone: 'quiet' },
    interrupted: { label: t('run-interrupted'), icon: 'alert', tone: 'warn' },
  }));
  const UNSETTLED: WorkerStatus[] = ['waiting', 'working', 'finished'];
</script>

<script lang="ts">
  interface Props {
    worker: Worker;
    root: string;
    live: boolean;
    folds: Folds;
    match?: Match;
    Markdown?: Component<{ text: string }>;
  }

  let { worker, root, live, folds, match, Markdown }: Props = $props();

  const isUnsettled = $derived(UNSETTLED.includes(worker.status));
  const status = $derived(isUnsettled && !live ? 'interrupted' : worker.status);
  const name = $derived(t('lane-worker', { number: worker.number }));
  const entries = $derived(worker.entries);
  const rows = $derived(rowsOf(entries));
  const foundEntry = $derived(entries.find(({ at }) => at === match?.at));
  const foundAt = $derived(foundEntry && rows[rowAt(rows, foundEntry.at)]?.at);

  let scroller: HTMLElement | undefined = $state();
  let isFollowing = true;

  $effect(() => {
    void [rows, Markdown];
    if (isFollowing && scroller) scroller.scrollTop = scroller.scrollHeight;
  });

  $effect(() => {
    const [at, entry] = [foundAt, foundEntry];
    if (at === undefined || !entry) return;
    isFollowing = false;
    untrack(() => {
      folds.setOpen(at, true);
      if (entry.hidden > 0) folds.unfold(entry);
    });
    void tick().then(() => scroller?.querySelector('.found')?.scrollIntoView({ block: 'nearest' }));
  });

  function onscroll({ currentTarget: it }: { currentTarget: HTMLElement }) {
    isFollowing = it.scrollHeight - it.scrollTop - it.clientHeight < 2;
  }
</script>

<section class="stack" data-lane={worker.number} data-status={status} aria-label={name}>
  <div class="head stack fixed">
    <span class="line">
      <span class="strong fill clip">{name}</span>
      <StatusTag status={STATUSES[status]} />
    </span>
    <p class="task small clamp" title={worker.task}>{worker.task}</p>
  </div>
  <!-- It scrolls, so the keyboard must reach it. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div bind:this={scroller} class="steps" role="group" aria-label={name} tabindex="0" {onscroll}>
    {#each rows as row, index (row.key)}
      <ConsoleRow
        {row}
        previous={rows[index - 1]}
        live={live && isUnsettled}
        {folds}
        found={row.at === foundAt ? match?.text : undefined}
        {Markdown}
      />
    {/each}
  </div>
  {#if !isUnsettled || !live}
    <p class="detail small wrap fixed">
      {#if !isUnsettled}{worker.detail.replaceAll('`', '')}{/if}
      {#if worker.isKept || isUnsettled}
        <button
          class="link"
          data-action="kept-work"
          onclick={() => navigation.openProject(root, 'agent', { part: 'kept' })}
        >
          {t('lane-see-kept')}
        </button>
      {/if}
    </p>
  {/if}
</section>

<style>
  section {
    border: var(--rule);
  }

  .head,
  .detail {
    padding: 3px 8px;
    background: var(--backgroundSoft);
  }

  .task {
    --lines: 2;
  }

  .steps {
    flex: 1 1 auto;
    max-block-size: 200px;
    overflow: hidden auto;
    padding-block: 2px;
  }
</style>
