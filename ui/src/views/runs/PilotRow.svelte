<!-- @component One project's autopilot: its state, what it has used of its caps, and why it stopped. -->
<script lang="ts">
  import { dismissAutopilot, turnAutopilotOff } from '../../api/agents';
  import type { Pilot } from '../../api/types';
  import IconButton from '../../components/IconButton.svelte';
  import { dateText } from '../../lib/age';
  import { costText, haltText, type Status } from '../../lib/run-text';
  import { t } from '../../lib/strings';
  import { choiceWords, openForm } from '../../state/launching';
  import { notices } from '../../state/notices.svelte';
  import StatusTag from '../run/StatusTag.svelte';

  const STATES: Record<Pilot['state']['state'], Status> = {
    queued: { label: t('pilot-queued'), icon: 'clock', tone: 'quiet' },
    running: { label: t('run-running'), icon: 'play', tone: 'teal' },
    paused: { label: t('pilot-paused'), icon: 'pause', tone: 'warn' },
    halted: { label: t('pilot-halted'), icon: 'stop', tone: 'warn' },
  };

  const FINISHED: Status = { label: t('run-done'), icon: 'check', tone: 'good' };

  interface Props {
    pilot: Pilot;
    /** In a list of projects, where the row names its own. */
    isListed?: boolean;
    tabindex?: number;
  }

  let { pilot, isListed = false, tabindex }: Props = $props();

  const { caps, root } = $derived(pilot);
  const isHalted = $derived(pilot.state.state === 'halted');
  const halt = $derived(pilot.state.state === 'halted' ? pilot.state.halt : undefined);
  const hasEmptiedBoard = $derived(halt?.kind === 'no_work' && halt.detail === '');
  const spent = $derived(costText(pilot.cost_usd));
  const use = $derived(
    t('pilot-use', {
      runs: pilot.runs,
      maxRuns: caps.runs,
      minutes: Math.round(pilot.minutes),
      maxMinutes: caps.minutes,
      cost:
        caps.cost_usd === null ? spent : t('pilot-cost', { spent, cap: costText(caps.cost_usd) }),
    }),
  );
  const why = $derived.by(() => {
    const { state } = pilot;
    if (state.state === 'halted') return haltText(state.halt);
    if (state.state === 'paused')
      return t('pilot-paused-until', { time: dateText(Date.parse(state.until)) });
    if (pilot.is_off) return t('pilot-finishing');
    return state.state === 'queued' ? t('pilot-queued-text') : '';
  });
</script>

<div class={['row', { listed: isListed }]} data-pilot={pilot.name} data-state={pilot.state.state}>
  <div class="line">
    <span class="name strong clip">{isListed ? pilot.name : t('autopilot')}</span>
    <StatusTag status={hasEmptiedBoard ? FINISHED : STATES[pilot.state.state]} />
    <span class="use small quiet clip fill">{isListed ? '' : use}</span>
    {#if isListed && isHalted}
      <IconButton
        flat
        icon="repeat"
        label={t('autopilot-fleet')}
        data-action="autopilot-again"
        {tabindex}
        onclick={() => openForm(root)}
      />
    {/if}
    <button
      class="button"
      data-action={isHalted ? 'dismiss' : 'autopilot-off'}
      {tabindex}
      disabled={pilot.is_off && !isHalted}
      onclick={() => notices.attempt((isHalted ? dismissAutopilot : turnAutopilotOff)(root))}
    >
      {isHalted ? t('dismiss') : t('autopilot-off')}
    </button>
  </div>
  {#if isListed}
    <p class="use small quiet clip">{use}</p>
    <p class="why small clamp">{why || t('launch-brief', choiceWords(pilot))}</p>
  {:else if why}
    <p class="why small clamp">{why}</p>
  {/if}
</div>

<style>
  .row {
    --lines: 2;
    padding: 4px 10px;
    border-block-end: var(--rule);
  }

  .listed {
    padding-inline: 8px;
    border-block-end: var(--hairline);
  }

  .listed .why {
    block-size: 34px;
  }

  .button {
    block-size: 20px;
  }
</style>
