<script lang="ts">
  import Dialog from '../../components/Dialog.svelte';
  import Empty from '../../components/Empty.svelte';
  import Finder from '../../components/Finder.svelte';
  import Highlight from '../../components/Highlight.svelte';
  import Icon from '../../components/Icon.svelte';
  import Phase from '../../components/Phase.svelte';
  import { ACTIONS, type Action } from '../../frame/actions';
  import { keyed } from '../../lib/collections';
  import { chordText } from '../../lib/keys';
  import { matchRange } from '../../lib/match';
  import { t } from '../../lib/strings';
  import { fleet } from '../../state/fleet.svelte';
  import { agentAction } from '../../state/launching';
  import { navigation } from '../../state/navigation.svelte';
  import { projectActions } from '../../state/project-actions';
  import { commandActions } from '../../state/quick-actions';
  import { Resource } from '../../state/resource.svelte';
  import { writeActions } from '../../state/write-actions';
  import { TAB_IDS, TABS } from '../projects/tabs';
  import { rank } from './ranking';

  type Choice = Action & { detail?: string; phase?: string | null };

  function onSelectedProject(): Choice[] {
    const project = fleet.row(navigation.root)?.project;
    if (!project) return [];
    const tabs = TAB_IDS.map((id) => ({
      label: t('go-to', { place: TABS[id].label }),
      run: () => navigation.openProject(project.root, id),
    }));
    return [...tabs, ...writeActions(project.root), ...projectActions(project)].map((it) => ({
      ...it,
      detail: project.name,
    }));
  }

  const projects = fleet.rows
    .toSorted((a, b) => b.modified - a.modified)
    .map(({ root, project }): Choice => ({
      label: project.name,
      icon: 'folder',
      detail: root,
      phase: project.phase,
      run: () => navigation.openProject(root),
    }));
  // The selected project's is among its own actions.
  const agents = fleet.byName
    .filter((root) => root !== navigation.root)
    .map((root): Choice => ({ ...agentAction(root), detail: fleet.lookUp(root)?.project.name }));
  const actions = ACTIONS.filter(({ keys }) => !keys?.includes('ctrl+k'));
  // Taken once, so that a refresh cannot change what Enter is about to choose.
  const choices = keyed<Choice>(
    [...projects, ...onSelectedProject(), ...actions, ...agents],
    (it) => it.label,
  );
  const selected = fleet.row(navigation.root)?.project;
  const commands = new Resource(async () => {
    const found = selected ? await commandActions(selected.root) : [];
    const named = found.map((it) => ({ ...it, detail: selected?.name }));
    return keyed<Choice>(named, (it) => `command ${it.label}`);
  });

  let text = $state('');
  const items = $derived(rank([...choices, ...(commands.value ?? [])], text));
  let active = $derived.by(() => {
    void text;
    return items[0]?.key ?? null;
  });

  const close = () => (navigation.dialog = null);
</script>

<Dialog name="palette" size="small" title={t('palette')} onclose={close}>
  <Finder
    label={t('palette-hint')}
    bind:text
    bind:active
    {items}
    status={t('palette-keys')}
    onopen={(choice) => {
      close();
      choice.run();
    }}
  >
    {#snippet row({ label, icon, detail, phase, keys })}
      <div class="choice line">
        <span class="line quiet"><Icon name={icon ?? 'forward'} /></span>
        <span class="label clip"><Highlight text={label} range={matchRange(label, text)} /></span>
        <span class="small faint clip fill">{detail}</span>
        {#if phase}<Phase {phase} />{/if}
        {#if keys?.[0]}<kbd class="tag quiet">{chordText(keys[0])}</kbd>{/if}
      </div>
    {/snippet}
    {#snippet empty()}<Empty icon="search" title={t('nothing-found')} />{/snippet}
  </Finder>
</Dialog>

<style>
  .choice {
    gap: 8px;
    padding: 4px 10px;
  }
</style>
