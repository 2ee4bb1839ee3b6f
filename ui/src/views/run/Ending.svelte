<!-- @component Why a run ended as it did, and the step that clears a want of trust. -->
<script lang="ts">
  import { setTrusted } from '../../api/agents';
  import type { Run } from '../../api/types';
  import { dateText } from '../../lib/age';
  import { haltText, statusOf } from '../../lib/run-text';
  import { t } from '../../lib/strings';
  import { engines } from '../../state/engines.svelte';
  import { notices } from '../../state/notices.svelte';
  import { runs } from '../../state/runs.svelte';
  import ModelNeeded from '../agent/ModelNeeded.svelte';
  import { runAgain } from './again';

  let { run }: { run: Run } = $props();

  const limit = $derived.by(() => {
    if (!run.limit?.resets) return run.limit && t('run-limited');
    return t('run-limited-until', { time: dateText(Date.parse(run.limit.resets)) });
  });
  const sentences = $derived(
    [
      run.reason ?? (run.outcome === 'interrupted' && t('run-interrupted-text')),
      run.outcome === 'denied' && t('run-denied-text'),
      limit,
      // While the pilot is listed, it says so itself.
      run.halt && !runs.pilotOf(run.root) && haltText(run.halt),
    ].filter(Boolean),
  );
</script>

{#if sentences.length > 0 || run.needs_trust}
  <div class="ending stack fixed scroll small {statusOf(run).tone}" role="status">
    {#each sentences as sentence, index (index)}<p class="wrap">{sentence}</p>{/each}
    {#if run.outcome === 'failed' && engines.get(run.engine)?.is_built_in}
      <ModelNeeded isChosen />
    {/if}
    {#if run.needs_trust}
      <p class="wrap">{t('run-trust-text', { engine: engines.nameOf(run.engine) })}</p>
      <button
        class="button"
        data-action="trust"
        onclick={() => notices.attempt(setTrusted(run.root, true).then(() => runAgain(run)))}
      >
        {t('run-trust')}
      </button>
    {/if}
  </div>
{/if}

<style>
  .ending {
    align-items: start;
    gap: 4px;
    max-block-size: 50%;
    padding-block: 5px;
    padding-inline: 7px 10px;
    border-block-end: var(--rule);
    border-inline-start: 3px solid;
    background: var(--backgroundSoft);
  }

  p {
    color: var(--textPrimary);
  }
</style>
