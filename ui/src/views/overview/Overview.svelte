<script lang="ts">
  import type { Snippet } from 'svelte';
  import Loaded from '../../components/Loaded.svelte';
  import Panel from '../../components/Panel.svelte';
  import Section from '../../components/Section.svelte';
  import { t } from '../../lib/strings';
  import { liveDetail } from '../../state/detail';
  import { navigation } from '../../state/navigation.svelte';
  import { preferences } from '../../state/preferences.svelte';
  import type { TabProps } from '../projects/tabs';
  import Activity from './Activity.svelte';
  import Banners from './Banners.svelte';
  import OutsideChanges from './OutsideChanges.svelte';
  import StateFacts from './StateFacts.svelte';
  import SubAgentCard from './SubAgentCard.svelte';
  import TicketSummary from './TicketSummary.svelte';

  let { project, root, revision }: TabProps = $props();

  const detail = liveDetail(() => ({ root, revision }));
  const folds = $derived(preferences.values.collapsed_sections[root] ?? {});
</script>

{#snippet section(name: string, title: string, body: Snippet, note?: string)}
  {const folded = $derived(folds[name] ?? false)}
  <Section {name} {title} {note} {folded} ontoggle={() => preferences.fold(root, name, !folded)}>
    <Panel>{@render body()}</Panel>
  </Section>
{/snippet}

<div class="overview stack fill scroll">
  <Banners {project} />
  <Loaded from={detail}>
    {#snippet children({ state, files, tickets, recent, sub_agents })}
      {#snippet facts()}<StateFacts {project} fields={state} {files} />{/snippet}
      {#snippet summary()}<TicketSummary {root} {tickets} />{/snippet}
      {#snippet activity()}
        <Activity
          entries={recent}
          onopen={({ file, line }) => navigation.openProject(root, 'timeline', { file, line })}
        />
      {/snippet}
      {#snippet cards()}
        <div class="cards">
          {#each sub_agents as sub (sub.folder)}<SubAgentCard {root} {sub} />{/each}
        </div>
      {/snippet}

      <div class="sections fixed">
        {@render section('state', t('section-state'), facts)}
        <div class="tall">
          {@render section('tickets', t('section-tickets'), summary, String(tickets.length))}
        </div>
        {@render section('activity', t('section-activity'), activity)}
        {#if sub_agents.length > 0}
          <div class="wide">
            {@render section(
              'sub-agents',
              t('section-sub-agents'),
              cards,
              String(sub_agents.length),
            )}
          </div>
        {/if}
      </div>
    {/snippet}
  </Loaded>
</div>
<OutsideChanges {root} changes={detail.value?.outside_changes ?? []} />

<style>
  .overview {
    gap: 8px;
    padding: 10px;
  }

  .sections {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 12px 24px;
  }

  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(340px, 100%), 1fr));
    gap: 8px;
  }

  @container (width >= 860px) {
    .sections {
      grid-template: auto 1fr / repeat(2, minmax(0, 1fr));
    }

    .tall {
      grid-area: 1 / 2 / span 2;
    }

    .wide {
      grid-column: span 2;
    }
  }
</style>
