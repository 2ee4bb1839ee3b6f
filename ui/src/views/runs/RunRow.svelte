<!-- @component Every line has a fixed height, so that a run's progress never moves the rows below. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Run } from '../../api/types';
  import Age from '../../components/Age.svelte';
  import Highlight from '../../components/Highlight.svelte';
  import Icon from '../../components/Icon.svelte';
  import IconButton from '../../components/IconButton.svelte';
  import { matchRange } from '../../lib/match';
  import { statusOf } from '../../lib/run-text';
  import { t } from '../../lib/strings';
  import { fleet } from '../../state/fleet.svelte';
  import { choiceWords } from '../../state/launching';
  import { isLive, runs } from '../../state/runs.svelte';
  import Figures from '../run/Figures.svelte';
  import StatusTag from '../run/StatusTag.svelte';

  /** How much of an excerpt may come before the match, so that a narrow list still shows it. */
  const LEAD = 12;

  interface Props {
    run: Run;
    excerpt?: string;
    searched: string;
    /** Whether to name the project. Otherwise the row leads with the work. */
    isNamed: boolean;
  }

  let { run, excerpt, searched, isNamed }: Props = $props();

  const work = $derived(run.ticket ?? run.instruction);
  // It stays so once the run has ended, for as long as the row is drawn.
  const tall = untrack(() => isLive(run));
  const agent = $derived(t('launch-brief', choiceWords(run)));
</script>

<div class={['row', { tall }]} data-outcome={run.outcome}>
  <div class="line">
    <span class="name strong clip">{isNamed ? run.name : work}</span>
    <span class="small quiet clip fill">{isNamed ? fleet.qualifiers.get(run.root) : ''}</span>
    <StatusTag status={statusOf(run)} />
    {#if isLive(run)}
      <IconButton
        flat
        filled
        icon="stop"
        label={t('stop-engine', choiceWords(run))}
        data-action="stop"
        tabindex={-1}
        disabled={runs.stopping.has(run.id)}
        onclick={() => runs.stop(run.id)}
      />
    {:else}
      <Age stamp={run.ended ?? run.started} />
    {/if}
  </div>
  <div class="line small">
    {#if excerpt}
      {const text = $derived(excerpt.slice(Math.max(0, matchRange(excerpt, searched)[0] - LEAD)))}
      <span class="excerpt clip"><Highlight {text} range={matchRange(text, searched)} /></span>
    {:else}
      {#if run.autopilot}
        <span class="line fixed" role="img" aria-label={t('autopilot')} title={t('autopilot')}>
          <Icon name="repeat" size={11} />
        </span>
      {/if}
      <span class="clip">{agent}</span>
      <span class="quiet clip fill">{isNamed ? work : run.reason}</span>
    {/if}
  </div>
  <p class="figures small quiet"><Figures {run} /></p>
</div>

<style>
  .row {
    padding: 5px 8px;
    border-block-end: var(--hairline);
  }

  .row > .line {
    block-size: 18px;
  }

  .figures {
    display: flex;
    flex-wrap: wrap;
    column-gap: 10px;
    overflow: hidden;
    block-size: 17px;
  }

  /* A narrow list has room for all the figures only on two lines. */
  @container (width < 420px) {
    .tall .figures {
      block-size: 34px;
    }
  }

  :global([aria-selected='true']) .name {
    color: var(--borderHighlight);
  }
</style>
