import type { IconName } from '../components/icons';
import { t, translated } from '../lib/strings';
import { openDemo, pickRoot, snapWindow, zoom } from '../state/desktop';
import { fleet } from '../state/fleet.svelte';
import { navigation, type DialogId } from '../state/navigation.svelte';
import { preferences, type Switch } from '../state/preferences.svelte';
import { initInFolder } from '../state/write-actions';
import { place } from '../views/context/place.svelte';
import { CONTEXT_TAB_IDS, CONTEXT_TABS } from '../views/context/tabs';
import { FILTERS, SORTS } from '../views/projects/choices';
import { VIEW_IDS, VIEWS } from './views';

export interface Action {
  label: string;
  icon?: IconName;
  /** Chords as `chordOf` spells them. The first is the one that is shown. */
  keys?: string[];
  run: () => void;
}

const dialog = (id: DialogId) => () => {
  navigation.dialog = id;
};

function inList(change: () => void) {
  return () => {
    navigation.show('projects');
    change();
  };
}

const toggle = (key: Switch) => inList(() => preferences.toggle(key));

/** Everything that needs no project. The palette, the shortcuts and the help all read this. */
export const ACTIONS: Action[] = translated(() => [
  ...VIEW_IDS.map((id, index) => ({
    label: t('go-to', { place: VIEWS[id].label }),
    icon: VIEWS[id].icon,
    keys: [`ctrl+${index + 1}`],
    run: () => navigation.show(id),
  })),
  ...CONTEXT_TAB_IDS.map((id) => ({
    label: t('context-go-to-tab', { tab: CONTEXT_TABS[id].label }),
    icon: VIEWS.context.icon,
    run: () => place.open(id),
  })),
  { label: t('palette'), icon: 'command', keys: ['ctrl+k'], run: dialog('palette') },
  { label: t('search'), icon: 'search', keys: ['ctrl+f', 'f3'], run: dialog('search') },
  { label: t('rescan'), icon: 'refresh', keys: ['f5'], run: fleet.rescan },
  { label: t('add-folder'), icon: 'folder', run: pickRoot },
  { label: t('init-project'), icon: 'plus', run: initInFolder },
  { label: t('open-demo'), icon: 'projects', run: inList(openDemo) },
  { label: t('scan-errors'), icon: 'alert', run: dialog('scan-errors') },
  { label: t('autopilot-fleet-title'), icon: 'repeat', run: dialog('autopilot') },
  { label: t('stop-all-agents'), icon: 'stop', run: dialog('stop-all') },
  ...FILTERS.map(({ value, label }) => ({
    label: t('filter-by', { filter: label }),
    run: inList(() => preferences.change({ filter_phase: value, show_hidden: false })),
  })),
  ...SORTS.map(({ value, label }) => ({
    label: t('sort-by', { order: label }),
    run: inList(() => preferences.change({ sort_order: value })),
  })),
  { label: t('toggle-compact'), run: toggle('compact_mode') },
  { label: t('toggle-hidden'), icon: 'hide', run: toggle('show_hidden') },
  { label: t('toggle-toolbar'), keys: ['alt+d'], run: toggle('top_panel_collapsed') },
  { label: t('toggle-swap'), run: toggle('layout_swap') },
  { label: t('toggle-on-top'), run: () => preferences.toggle('always_on_top') },
  { label: t('snap-window'), run: snapWindow },
  { label: t('zoom-in'), keys: ['ctrl++', 'ctrl+='], run: () => zoom('in') },
  { label: t('zoom-out'), keys: ['ctrl+-'], run: () => zoom('out') },
  { label: t('zoom-reset'), keys: ['ctrl+0'], run: () => zoom('reset') },
  { label: t('help'), icon: 'help', keys: ['f1'], run: dialog('help') },
]);
