<script lang="ts">
  import { untrack } from 'svelte';
  import type { Project } from '../../api/types';
  import Empty from '../../components/Empty.svelte';
  import List from '../../components/List.svelte';
  import { chordOf, inlineStep, isEditable } from '../../lib/keys';
  import { t } from '../../lib/strings';
  import { openFolder } from '../../state/desktop';
  import { fleet } from '../../state/fleet.svelte';
  import { menu } from '../../state/menu.svelte';
  import { navigation, STATE_FILE } from '../../state/navigation.svelte';
  import { preferences } from '../../state/preferences.svelte';
  import { projectActions } from '../../state/project-actions';
  import { holdPlaces, Listing, SUBS_SECTION, type Entry } from './listing';
  import ListToolbar from './ListToolbar.svelte';
  import ProjectRow from './ProjectRow.svelte';

  let list: List<Entry> | undefined = $state();
  let pointerInside = $state(false);

  // Each is derived alone, so that an unrelated setting does not sort the list again.
  const filter = $derived(preferences.values.filter_phase);
  const sort = $derived(preferences.values.sort_order);
  const query = $derived(preferences.values.search_query);
  const showHidden = $derived(preferences.values.show_hidden);
  const folds = $derived(preferences.values.collapsed_sections);
  const { pinned, hidden } = $derived(preferences);
  const listing = $derived(new Listing({ filter, sort, query, showHidden, folds, pinned, hidden }));

  let shown: { listing: Listing; entries: Entry[] } | undefined;
  const entries = $derived.by(() => {
    const fresh = listing.update(fleet.rows);
    // What the user asks for happens at once. Only news from outside waits for the pointer to go.
    const held = pointerInside && shown?.listing === listing ? shown.entries : null;
    shown = { listing, entries: held ? holdPlaces(held, listing.added, fleet.lookUp) : fresh };
    return shown.entries;
  });

  $effect(() => {
    const first = entries[0]?.row.root;
    if (first && navigation.root === null) untrack(() => navigation.select(first));
  });

  const isButton = ({ target }: Event) => target instanceof Element && target.closest('button');

  function openMenu(project: Project, x: number, y: number) {
    navigation.select(project.root);
    menu.current = { label: project.name, x, y, items: projectActions(project) };
  }

  function attributes({ row: { project, root } }: Entry) {
    return {
      'data-root': root,
      'data-phase': project.phase ?? '',
      ondblclick: (event: MouseEvent) => {
        if (!isButton(event)) navigation.file = { root, file: STATE_FILE };
      },
      oncontextmenu: (event: MouseEvent) => {
        event.preventDefault();
        openMenu(project, event.clientX, event.clientY);
      },
    };
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const project = fleet.row(navigation.root)?.project;
    const step = inlineStep(event);
    if (event.target !== event.currentTarget) return;
    if (project && ['contextmenu', 'shift+f10'].includes(chordOf(event))) {
      event.preventDefault();
      const row = event.currentTarget.querySelector('[aria-selected="true"]');
      menu.openBelow(row ?? event.currentTarget, project.name, projectActions(project));
    } else if (project?.sub_agents.length && step) {
      preferences.fold(project.root, SUBS_SECTION, step < 0);
    } else {
      list?.handleKey(event);
    }
  }

  /** Up and Down change project from anywhere that has no use for them. */
  function onWindowKey(event: KeyboardEvent) {
    const { target, key } = event;
    if (event.defaultPrevented || isEditable(target) || !(target instanceof Element)) return;
    if (target.closest('dialog, [role="tabpanel"]')) return;
    if (key === 'ArrowUp' || key === 'ArrowDown') enterList(event);
  }

  function enterList(event: KeyboardEvent) {
    list?.focus();
    list?.handleKey(event);
  }

  function refreshInView() {
    const roots = list?.itemsInView().map((entry) => entry.row.root) ?? [];
    fleet.refresh(navigation.root === null ? roots : [navigation.root, ...roots]);
  }
</script>

<svelte:window onkeydown={onWindowKey} onfocus={refreshInView} />

{#if !preferences.values.top_panel_collapsed}
  <ListToolbar onleave={enterList} />
{/if}
{#if showHidden}<p class="hidden-note toolbar line small warn">{t('showing-hidden')}</p>{/if}
{#if entries.length > 0}
  <List
    role="grid"
    bind:this={list}
    data-list="projects"
    items={entries}
    key={(entry) => entry.row.root}
    label={t('view-projects')}
    active={navigation.root}
    {attributes}
    onselect={(entry) => navigation.select(entry.row.root)}
    onopen={(entry) => openFolder(entry.row.root)}
    onpointer={(inside) => (pointerInside = inside)}
    {onkeydown}
  >
    {#snippet row(entry)}<ProjectRow {entry} />{/snippet}
  </List>
{:else}
  {const nothingSet = $derived(filter === 'ALL' && !query && !showHidden)}
  <Empty icon="search" title={nothingSet ? t('all-hidden') : t('no-project-matches')}>
    <button
      class="button"
      onclick={() =>
        preferences.change({ filter_phase: 'ALL', search_query: '', show_hidden: nothingSet })}
    >
      {nothingSet ? t('option-show-hidden') : t('clear-filters')}
    </button>
  </Empty>
{/if}
