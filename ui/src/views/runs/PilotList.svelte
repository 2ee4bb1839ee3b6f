<script lang="ts">
  import { dismissAutopilot, runs as fetchRuns, turnAutopilotOff } from '../../api/agents';
  import type { Pilot } from '../../api/types';
  import Empty from '../../components/Empty.svelte';
  import List from '../../components/List.svelte';
  import { t } from '../../lib/strings';
  import { navigation } from '../../state/navigation.svelte';
  import { notices } from '../../state/notices.svelte';
  import { runs } from '../../state/runs.svelte';
  import PilotRow from './PilotRow.svelte';

  let active: string | null = $state(null);

  async function showLatestRun({ root }: Pilot) {
    active = root;
    const [latest] = (await fetchRuns({ root, text: '', before: null, count: 1 })).runs;
    if (latest && active === root) navigation.run = { id: latest.id };
  }
</script>

{#if runs.pilots.length === 0}
  <Empty icon="repeat" title={t('autopilot-none')} text={t('autopilot-text')} />
{:else}
  <div class="toolbar line">
    <button
      class="button"
      data-action="autopilot-all-off"
      disabled={runs.flying.every(({ is_off }) => is_off)}
      onclick={() => notices.attempt(turnAutopilotOff(null))}
    >
      {t('autopilot-all-off')}
    </button>
    <button
      class="button"
      data-action="dismiss-all"
      disabled={runs.flying.length === runs.pilots.length}
      onclick={() => notices.attempt(dismissAutopilot(null))}
    >
      {t('autopilot-dismiss-all')}
    </button>
  </div>
  <List
    role="grid"
    data-list="pilots"
    items={runs.pilots}
    key={(pilot) => pilot.root}
    label={t('autopilot')}
    {active}
    onselect={(pilot) => notices.attempt(showLatestRun(pilot))}
    onopen={({ root }) => navigation.openProject(root, 'agent')}
  >
    {#snippet row(pilot)}
      <PilotRow {pilot} isListed tabindex={pilot.root === active ? 0 : -1} />
    {/snippet}
  </List>
{/if}

<style>
  .toolbar {
    flex-wrap: wrap;
    background: none;
  }
</style>
