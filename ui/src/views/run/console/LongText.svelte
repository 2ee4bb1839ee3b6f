<!-- @component The text of one entry, folded if it is long. -->
<script lang="ts">
  import type { TranscriptEntry } from '../../../api/types';
  import Highlight from '../../../components/Highlight.svelte';
  import { matchRange } from '../../../lib/match';
  import { bytesText } from '../../../lib/run-text';
  import { t } from '../../../lib/strings';
  import type { Folds } from './folds.svelte';
  import { textOf } from './rows';

  /** How much is shown of a text that the backend has folded. */
  const FOLDED = 600;

  let { entry, folds, found }: { entry: TranscriptEntry; folds: Folds; found?: string } = $props();

  const whole = $derived(entry.hidden > 0 ? folds.unfolded(entry.at) : undefined);
  const held = $derived(textOf(whole ?? entry));
  const text = $derived(entry.hidden > 0 && !whole ? held.slice(0, FOLDED) : held);
</script>

<span class={['verbatim', { long: entry.hidden > 0 }]}>
  {#if found}<Highlight {text} range={matchRange(text, found)} />{:else}{text}{/if}
</span>
{#if whole}
  {#if whole.hidden > 0}
    <span class="rest quiet">{t('console-rest', { size: bytesText(whole.hidden) })}</span>
  {/if}
  <button class="link" data-action="fold" onclick={() => folds.fold(entry)}>
    {t('console-fold')}
  </button>
{:else if entry.hidden > 0}
  <button class="link" data-action="unfold" onclick={() => folds.unfold(entry)}>
    {t('console-unfold', { size: bytesText(entry.hidden + held.length - text.length) })}
  </button>
{/if}

<style>
  /* Looking for the breaks between words is too slow for so much text. */
  .long {
    word-break: break-all;
  }
</style>
