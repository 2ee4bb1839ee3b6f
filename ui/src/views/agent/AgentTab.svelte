<script lang="ts">
  import { untrack } from 'svelte';
  import { keptWork } from '../../api/kept';
  import Empty from '../../components/Empty.svelte';
  import Loaded from '../../components/Loaded.svelte';
  import Segments from '../../components/Segments.svelte';
  import { t } from '../../lib/strings';
  import { draftFor } from '../../state/draft.svelte';
  import { navigation, type AgentPart, type RunPlace } from '../../state/navigation.svelte';
  import { Resource } from '../../state/resource.svelte';
  import { newestFirst, runs } from '../../state/runs.svelte';
  import KeptList from '../kept/KeptList.svelte';
  import type { TabProps } from '../projects/tabs';
  import RunPane from '../run/RunPane.svelte';
  import { History } from '../runs/history.svelte';
  import PilotRow from '../runs/PilotRow.svelte';
  import RunList from '../runs/RunList.svelte';
  import LaunchForm from './LaunchForm.svelte';

  let { root, revision }: TabProps = $props();

  const draft = untrack(() => draftFor(root));
  const history = untrack(() => new History(root));
  const pilot = $derived(runs.pilotOf(root));
  const live = $derived(runs.liveIn(root));
  const latest = $derived(
    [runs.latestIn(root), history.newest].filter((run) => run !== undefined).sort(newestFirst)[0],
  );

  // The user's choice overrides these, and a link from elsewhere sets them afresh.
  let shown: { part?: AgentPart; earlier?: RunPlace } = $derived({ part: navigation.target.part });
  const part = $derived(shown.part ?? (latest ? 'run' : undefined));
  const place = $derived(shown.earlier ?? (latest && { id: latest.id }));

  const isKeptShown = $derived(part === 'kept');
  const isLive = $derived(live !== undefined);
  const kept = new Resource(() => {
    void [isKeptShown, isLive];
    return keptWork(root);
  });
  const keptCount = $derived(kept.value?.filter(({ state }) => state !== 'working').length ?? 0);
  const keptPart = $derived({
    value: 'kept' as const,
    label: t('agent-kept', { count: keptCount }),
  });

  // Settled once, so that a run which starts elsewhere does not take the form away.
  $effect(() => {
    if (part === undefined && history.isLoaded) shown = { part: 'form' };
  });
</script>

<div class="parts toolbar line">
  <Segments
    name="part"
    label={t('tab-agent')}
    value={shown.earlier ? undefined : part}
    options={[
      { value: 'form', label: t('agent-form') },
      { value: 'run', label: live ? t('agent-live') : t('agent-latest') },
      { value: 'history', label: t('agent-history') },
      ...(keptCount > 0 || isKeptShown ? [keptPart] : []),
    ]}
    onchange={(part: AgentPart) => (shown = { part })}
  />
</div>
{#if pilot}<div class="pilot fixed"><PilotRow {pilot} /></div>{/if}
{#if part === 'form'}
  <LaunchForm {root} {revision} {draft} />
{:else if part === 'history'}
  <RunList {history} onopen={(earlier) => (shown = { part: 'run', earlier })} />
{:else if part === 'kept'}
  <Loaded from={kept}>
    {#snippet children(all)}<KeptList {all} onchange={kept.retry} />{/snippet}
  </Loaded>
{:else if place}
  <RunPane {place} />
{:else if history.isLoaded}
  <Empty icon="agent" title={t('runs-none')} />
{:else}
  <p class="fill" aria-busy="true"></p>
{/if}

<style>
  .parts {
    background: none;
  }

  .pilot {
    background: var(--backgroundSoft);
  }
</style>
