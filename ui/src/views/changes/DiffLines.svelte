<script lang="ts">
  import { untrack } from 'svelte';
  import { Virtualizer } from 'virtua/svelte';
  import type { ChangedLine } from '../../api/types';
  import { t } from '../../lib/strings';
  import { Resource } from '../../state/resource.svelte';
  import { colourer } from './colouring';
  import { parserFor } from './languages';

  let { path, hunks }: { path: string; hunks: ChangedLine[][] } = $props();

  const parser = new Resource(() => parserFor(untrack(() => path)));
  const colour = $derived(colourer(parser.value));
  const rows = $derived(hunks.flatMap((hunk) => hunk.map((line, at) => ({ hunk, line, at }))));
  const last = $derived(rows.at(-1)?.line);
  const digits = $derived(String(Math.max(last?.old ?? 0, last?.new ?? 0)).length);
</script>

<!-- It scrolls, so the keyboard has to be able to reach it. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div dir="ltr" class="lines mono fill" tabindex="0" style:--digits="{digits + 1}ch">
  <Virtualizer data={rows} getKey={(_, index) => index}>
    {#snippet children({ hunk, line, at }, index)}
      {const sign = $derived(line.old === null ? '+' : line.new === null ? '-' : '')}
      <div class={['row', { 'follows-gap': at === 0 && index > 0 }]} data-sign={sign}>
        <span class="number faint fixed">{line.old}</span>
        <span class="number faint fixed">{line.new}</span>
        <span class={['sign fixed', sign === '+' ? 'good' : 'bad']}>{sign}</span>
        <span class="code wrap fill">
          {#each colour(hunk, at) as { text, style }, piece (piece)}
            <span data-token={style}>{text}</span>
          {/each}{#if line.cut > 0}<i class="warn">{t('changes-cut', { count: line.cut })}</i>{/if}
        </span>
      </div>
    {/snippet}
  </Virtualizer>
</div>

<style>
  .lines {
    overflow: hidden auto;
    background: var(--compareBack);
    contain: strict;
  }

  .row {
    --faint: var(--textSecondary);

    display: flex;
    min-block-size: 17px;
  }

  .follows-gap {
    border-block-start: 7px double var(--borderMuted);
  }

  [data-sign='+'] {
    background: color-mix(in srgb, var(--success) 12%, var(--compareBack));
  }

  [data-sign='-'] {
    background: color-mix(in srgb, var(--danger) 20%, var(--compareBack));
  }

  .number,
  .sign {
    -webkit-user-select: none;
    user-select: none;
  }

  .number {
    inline-size: var(--digits);
    text-align: end;
  }

  .sign {
    inline-size: 3ch;
    text-align: center;
  }

  .code {
    tab-size: 4;
    white-space: pre-wrap;
  }

  [data-token='keyword'] {
    color: var(--phase-translate);
  }

  [data-token='string'] {
    color: var(--phase-add);
  }

  [data-token='value'] {
    color: var(--phase-hunt);
  }

  [data-token='name'] {
    color: var(--phase-plan);
  }

  [data-token='type'] {
    color: var(--phase-scout);
  }

  [data-token='comment'] {
    color: var(--textSecondary);
    font-style: italic;
  }

  [data-token='mark'] {
    color: var(--warning);
    outline: 1px dotted;
  }
</style>
