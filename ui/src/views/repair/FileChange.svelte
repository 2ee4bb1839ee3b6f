<!-- @component What a write would do to one file. -->
<script lang="ts">
  import type { FileDiff } from '../../api/types';
  import { t } from '../../lib/strings';
  import { diffLines } from './diff';

  const STEP = 200;

  let { file, diff }: FileDiff = $props();

  const lines = $derived(diffLines(diff));
  let shown = $state(STEP);
</script>

<section dir="ltr" class="mono fixed" data-file={file} aria-label={file}>
  <h3 class="teal clip">{file}</h3>
  {#each lines.slice(0, shown) as { kind, sign, parts }, index (index)}
    <p class={kind}>
      <span class="sign">{sign}</span>
      <span class="text wrap">
        {parts[0]}{#if parts[1]}<b>{parts[1]}</b>{/if}{parts[2]}
      </span>
    </p>
  {/each}
  {#if lines.length > shown}
    <button type="button" class="more link" onclick={() => (shown *= 5)}>
      {t('repair-more-lines', { count: lines.length - shown })}
    </button>
  {/if}
</section>

<style>
  section {
    padding-block-end: 4px;
    background: var(--compareBack);
    box-shadow: var(--sunken);
  }

  h3,
  .more {
    padding: 4px 8px;
  }

  /* Not a grid: WebKit keeps a grid row's old height when a scroll bar makes its text wrap. */
  p {
    position: relative;
    padding-inline: 22px 8px;
    color: var(--quiet);
  }

  .sign {
    position: absolute;
    inset-inline-start: 8px;
  }

  .text {
    display: block;
    min-block-size: 1lh;
    white-space: pre-wrap;
  }

  .added {
    color: var(--success);
  }

  .removed {
    color: var(--dangerText);
  }

  .remark {
    font-style: italic;
  }

  b {
    background: color-mix(in srgb, currentColor 16%, transparent);
  }
</style>
