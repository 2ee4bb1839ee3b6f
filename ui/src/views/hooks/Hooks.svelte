<!-- @component One project's hooks: where they are installed, and what they say. -->
<script lang="ts">
  import Empty from '../../components/Empty.svelte';
  import IconButton from '../../components/IconButton.svelte';
  import { t } from '../../lib/strings';
  import { fleet } from '../../state/fleet.svelte';
  import { navigation } from '../../state/navigation.svelte';
  import { editing } from './editing.svelte';
  import Pages from './Pages.svelte';
  import ProjectPicker from './ProjectPicker.svelte';

  const row = $derived(
    fleet.row(editing.root) ?? fleet.row(navigation.root) ?? fleet.row(fleet.byName[0] ?? null),
  );
  // Apart from the row, so that a change in the project does not read its hooks again.
  const root = $derived(row?.root);
  let isPicking = $state(false);

  editing.restore();
</script>

<!-- These files are not watched, and are edited elsewhere while the window is in the background. -->
<svelte:window onfocus={editing.reload} />

{#if root}
  <div class="toolbar line">
    <strong class="project gold clip fixed">{row?.project.name}</strong>
    <span class="small quiet clip fill">{root}</span>
    <button class="button" data-action="pick-project" onclick={() => (isPicking = true)}>
      {t('hooks-pick-project')}
    </button>
    <IconButton icon="refresh" label={t('hooks-reload')} onclick={editing.reload} />
  </div>
  {#key root}<Pages {root} />{/key}
{:else}
  <Empty icon="bell" title={t('hooks-no-project')} text={t('hooks-no-project-hint')} />
{/if}
{#if isPicking}
  <ProjectPicker onpick={(root) => (editing.root = root)} onclose={() => (isPicking = false)} />
{/if}

<style>
  .project {
    max-inline-size: 40%;
  }
</style>
