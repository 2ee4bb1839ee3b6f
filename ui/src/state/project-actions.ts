import type { Project } from '../api/types';
import { isPhase } from '../lib/phase';
import { shortPath } from '../lib/state-text';
import { t } from '../lib/strings';
import { place } from '../views/context/place.svelte';
import { openFolder } from './desktop';
import { agentAction } from './launching';
import type { MenuItem } from './menu.svelte';
import { BOARD_FILE, LOG_FILE, navigation, STATE_FILE } from './navigation.svelte';
import { notices } from './notices.svelte';
import { preferences } from './preferences.svelte';
import { commandsItem, openActions } from './quick-actions';

export function showPhase(phase: string): void {
  navigation.show('projects');
  preferences.change({ filter_phase: phase, show_hidden: false });
}

export function pinAction({ root }: Project): Required<Omit<MenuItem, 'checked'>> {
  const label = preferences.pinned.has(root) ? t('unpin') : t('pin');
  return { label, icon: 'star', run: () => preferences.toggleRoot('pinned_roots', root) };
}

export function hideAction({ root }: Project): Required<Omit<MenuItem, 'checked'>> {
  const run = () => preferences.toggleRoot('hidden_roots', root);
  return preferences.hidden.has(root)
    ? { label: t('restore'), icon: 'eye', run }
    : { label: t('hide'), icon: 'hide', run };
}

/** What can be done to one project: its menu, and its entries in the palette. */
export function projectActions(project: Project): MenuItem[] {
  const { root, phase } = project;
  const viewFile = (file: string): MenuItem => ({
    label: t('view-file', { file: shortPath(file) }),
    icon: 'file',
    run: () => (navigation.file = { root, file }),
  });
  const samePhase = (phase: string): MenuItem => ({
    label: t('show-phase', { phase }),
    icon: 'projects',
    run: () => showPhase(phase),
  });
  return [
    { label: t('open-folder'), icon: 'folder', run: () => openFolder(root) },
    ...openActions(root),
    commandsItem(root),
    { label: t('copy-path'), icon: 'copy', run: () => copyText(root) },
    ...[STATE_FILE, BOARD_FILE, LOG_FILE].map(viewFile),
    ...(isPhase(phase) ? [samePhase(phase)] : []),
    { label: t('context-show'), icon: 'layers', run: () => place.openProject(root) },
    agentAction(root),
    pinAction(project),
    hideAction(project),
  ];
}

export function copyText(text: string): void {
  notices.attempt(navigator.clipboard.writeText(text));
}
