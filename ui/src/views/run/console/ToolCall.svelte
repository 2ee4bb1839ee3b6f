<script module lang="ts">
  import type { ToolStatus } from '../../../api/types';
  import Icon from '../../../components/Icon.svelte';
  import type { Status } from '../../../lib/run-text';
  import { t, translated } from '../../../lib/strings';
  import StatusTag from '../StatusTag.svelte';
  import type { Folds } from './folds.svelte';
  import LongText from './LongText.svelte';
  import { textOf, type ToolRow } from './rows';

  const STATUSES: Record<ToolStatus | 'running' | 'unknown', Status> = translated(() => ({
    ok: { label: t('tool-ok'), icon: 'check', tone: 'good' },
    failed: { label: t('run-failed'), icon: 'alert', tone: 'bad' },
    denied: { label: t('run-denied'), icon: 'blocked', tone: 'warn' },
    running: { label: t('run-running'), icon: 'play', tone: 'teal' },
    unknown: { label: t('tool-unknown'), icon: 'minus', tone: 'quiet' },
  }));
</script>

<script lang="ts">
  interface Props {
    row: ToolRow & { at: number };
    live: boolean;
    folds: Folds;
    found?: string;
  }

  let { row, live, folds, found }: Props = $props();

  const { at, call, result } = $derived(row);
  const isOpen = $derived(folds.isOpen(at));
  const status = $derived(result?.content.status ?? (live ? 'running' : 'unknown'));
  const cause = $derived(status === 'failed' && result && textOf(result).trim().split('\n', 1)[0]);
  const parts = $derived([
    { name: 'input', label: t('tool-input'), entry: call },
    { name: 'output', label: t('tool-output'), entry: result },
  ]);
</script>

<div class="call" data-status={status}>
  <button class="head line" aria-expanded={isOpen} onclick={() => folds.setOpen(at, !isOpen)}>
    <Icon name={isOpen ? 'down' : 'forward'} size={10} />
    <span class="tool-name small strong clip">{call?.content.name ?? t('tool-result')}</span>
    <span class="mono quiet clip fill">{call?.content.summary}</span>
    <StatusTag status={STATUSES[status]} />
  </button>
  {#if isOpen}
    {#each parts as { name, label, entry } (name)}
      {#if entry && textOf(entry)}
        <div class="part" data-part={name}>
          <p class="caption quiet">{label}</p>
          <p class="mono"><LongText {entry} {folds} {found} /></p>
        </div>
      {/if}
    {/each}
  {:else if cause}
    <p class="cause small bad clip" title={cause}>{cause}</p>
  {/if}
</div>

<style>
  .cause {
    padding-block-end: 2px;
    padding-inline: 22px 6px;
  }

  .call {
    margin-block: 2px;
    border: var(--hairline);
    background: var(--backgroundSoft);
  }

  .head {
    inline-size: 100%;
    padding: 2px 6px;
  }

  .head:hover {
    background: var(--surfaceSoft);
  }

  .tool-name {
    flex: none;
    max-inline-size: 40%;
  }

  .part {
    padding: 3px 8px 5px;
    border-block-start: var(--hairline);
  }
</style>
