<!-- @component What the agent was told. A long instruction would crowd out its reply, so it folds. -->
<script lang="ts">
  import Highlight from '../../../components/Highlight.svelte';
  import { matchRange } from '../../../lib/match';
  import { t } from '../../../lib/strings';
  import type { Folds } from './folds.svelte';

  const FOLDED_LINES = 2;
  const LONGEST_UNFOLDED = 5;

  let { at, text, folds, found }: { at: number; text: string; folds: Folds; found?: string } =
    $props();

  const lines = $derived(text.split('\n'));
  const isLong = $derived(lines.length > LONGEST_UNFOLDED);
  const isOpen = $derived(folds.isOpen(at));
  const shown = $derived(isLong && !isOpen ? lines.slice(0, FOLDED_LINES).join('\n') : text);
</script>

<p class="verbatim"><Highlight text={shown} range={matchRange(shown, found ?? '')} /></p>
{#if isLong}
  <button
    class="link small"
    data-action="all-lines"
    aria-expanded={isOpen}
    onclick={() => folds.setOpen(at, !isOpen)}
  >
    {isOpen ? t('console-fold') : t('console-all-lines', { count: lines.length })}
  </button>
{/if}
