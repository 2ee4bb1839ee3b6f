<!-- @component Turns autopilot on for every project that has work, or for those left ticked. -->
<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import { workableProjects } from '../../api/agents';
  import Confirm from '../../components/Confirm.svelte';
  import Section from '../../components/Section.svelte';
  import { t } from '../../lib/strings';
  import { Draft } from '../../state/draft.svelte';
  import { fleet } from '../../state/fleet.svelte';
  import { navigation } from '../../state/navigation.svelte';
  import { Resource } from '../../state/resource.svelte';
  import { runs } from '../../state/runs.svelte';
  import { Submission } from '../../state/submission.svelte';
  import { takeOff } from '../agent/autopilot';
  import CapFields from '../agent/CapFields.svelte';
  import LaunchFields from '../agent/LaunchFields.svelte';

  const draft = new Draft();
  if (draft.choice.mode === 'terminal') draft.choose({ mode: 'headless' });
  const submission = new Submission();
  const workable = new Resource(workableProjects);
  const unticked = new SvelteSet<string>();
  let caps: HTMLElement | undefined = $state();

  const offered = $derived.by(() => {
    const roots = new Set(workable.value);
    return fleet.byName.filter(
      (it) => roots.has(it) && !runs.flying.some(({ root }) => root === it),
    );
  });
  const chosen = $derived(offered.filter((root) => !unticked.has(root)));
  const isReady = $derived(draft.isReady && chosen.length > 0);

  function start() {
    if (!isReady) return;
    void submission.send(async () => {
      await takeOff(chosen, draft, caps);
      navigation.show('runs');
      navigation.runsTab = 'pilots';
    });
  }
</script>

<Confirm
  name="autopilot"
  title={t('autopilot-fleet-title')}
  verb={t('autopilot-start', { count: chosen.length })}
  disabled={!isReady}
  keepsOpen
  refusal={submission.refusal || workable.error}
  onconfirm={start}
  onclose={() => (navigation.dialog = null)}
>
  <LaunchFields {draft} modes={['headless', 'acp']} onsubmit={start} />
  <div bind:this={caps} class="fixed">
    <Section name="caps" title={t('autopilot-caps')}><CapFields forFleet /></Section>
  </div>
  <Section name="workable" title={t('autopilot-workable')}>
    <div class="projects">
      {#each offered as root (root)}
        <label class="line" title={root}>
          <input
            type="checkbox"
            value={root}
            bind:checked={
              () => !unticked.has(root), (is) => (is ? unticked.delete(root) : unticked.add(root))
            }
          />
          <span class="name clip">{fleet.lookUp(root)?.project.name}</span>
          <span class="small quiet clip fill">{fleet.qualifiers.get(root)}</span>
        </label>
      {/each}
    </div>
    {#if workable.value && offered.length === 0}<p class="quiet">{t('autopilot-no-work')}</p>{/if}
  </Section>
</Confirm>

<style>
  .projects {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(170px, 1fr));
    gap: 4px 12px;
  }
</style>
