<script module lang="ts">
  import type { Component } from 'svelte';
  import type { Channel, NoticeLevel } from '../../../api/types';
  import Highlight from '../../../components/Highlight.svelte';
  import Icon from '../../../components/Icon.svelte';
  import type { IconName } from '../../../components/icons';
  import { matchRange } from '../../../lib/match';
  import { bytesText } from '../../../lib/run-text';
  import { t, translated } from '../../../lib/strings';
  import type { Folds } from './folds.svelte';
  import LongText from './LongText.svelte';
  import type { LanesRow, Row } from './rows';
  import Said from './Said.svelte';
  import ToolCall from './ToolCall.svelte';

  type Look = { style: string; mark?: { icon: IconName; label: string } };

  const LOOKS: Record<Channel | NoticeLevel, Look> = translated(() => ({
    stdout: { style: 'mono' },
    agent: { style: '' },
    stderr: { style: 'mono warn', mark: { icon: 'minus', label: t('console-stderr') } },
    thought: { style: 'thought quiet', mark: { icon: 'more', label: t('console-thought') } },
    user: { style: 'said', mark: { icon: 'forward', label: t('console-user') } },
    info: { style: 'mono quiet', mark: { icon: 'info', label: t('console-info') } },
    warning: { style: 'small warn', mark: { icon: 'alert', label: t('console-warning') } },
    error: { style: 'small bad', mark: { icon: 'blocked', label: t('console-error') } },
  }));
</script>

<script lang="ts">
  interface Props {
    row: Row;
    previous?: Row | LanesRow;
    live: boolean;
    folds: Folds;
    /** The text that was found in this row. */
    found?: string;
    /** Until it has loaded, a message shows as it was written. */
    Markdown?: Component<{ text: string }>;
  }

  let { row, previous, live, folds, found, Markdown }: Props = $props();

  function voiceOf(row: Row | LanesRow | undefined) {
    if (row?.kind === 'said') return 'user';
    if (row?.kind !== 'text') return undefined;
    const { content } = row.entry;
    return content.kind === 'line' ? content.channel : content.level;
  }

  const voice = $derived(voiceOf(row));
  const look = $derived(voice && LOOKS[voice]);
  /** A passage is marked once, at its start. */
  const continues = $derived(
    voice === voiceOf(previous) && (voice === 'user' || voice === 'thought'),
  );
</script>

<div class={['row', look?.style, { found }]} data-row={row.kind === 'text' ? voice : row.kind}>
  {#if look?.mark && !continues}
    <span class="mark line" role="img" aria-label={look.mark.label} title={look.mark.label}>
      <Icon name={look.mark.icon} size={11} />
    </span>
  {/if}
  {#if row.kind === 'text'}
    <LongText entry={row.entry} {folds} {found} />
  {:else if row.kind === 'said'}
    <Said at={row.at} text={row.text} {folds} {found} />
  {:else if row.kind === 'tool'}
    <ToolCall {row} {live} {folds} {found} />
  {:else if row.kind === 'cut'}
    <p class="cut small warn">{t('console-cut', { size: bytesText(row.bytes) })}</p>
  {:else if row.kind === 'message' && Markdown}
    <Markdown text={row.text} />
  {:else}
    <p class={['verbatim', { mono: row.kind === 'screen' }]}>
      <Highlight text={row.text} range={matchRange(row.text, found ?? '')} />
    </p>
  {/if}
</div>

<style>
  .row {
    position: relative;
    display: flow-root;
    min-block-size: 17px;
    padding-inline: 22px 10px;
    /* The list ignores the pointer while it scrolls, which a busy run does all the time. */
    pointer-events: auto;
  }

  .mark {
    position: absolute;
    inset-block-start: 0;
    inset-inline-start: 6px;
    block-size: 17px;
  }

  .thought {
    font-style: italic;
  }

  .said {
    margin-block: 4px;
    padding-block: 3px;
    background: var(--backgroundSoft);
  }

  .said .mark {
    inset-block-start: 3px;
    color: var(--borderHighlight);
  }

  .found {
    background: var(--surfaceSoft);
    box-shadow: inset 0 0 0 1px var(--borderHighlight);
  }

  .cut {
    margin-block: 6px;
    border-block: 1px dashed;
    text-align: center;
  }
</style>
