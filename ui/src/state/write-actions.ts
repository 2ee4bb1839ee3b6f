import { pickFolder, projectDetail } from '../api/commands';
import type { Operation, ProjectDetail } from '../api/types';
import { initProject } from '../api/writing';
import type { IconName } from '../components/icons';
import { t } from '../lib/strings';
import { titleOf } from '../views/write/forms';
import type { MenuItem } from './menu.svelte';
import { notices } from './notices.svelte';
import { writing } from './writing.svelte';

export function askForTicket(root: string, text = ''): void {
  const operation: Operation = { op: 'add', text, verify: '', priority: 'P2', needs: [] };
  writing.question = { step: { root, operation, seen: null } };
}

/** What can be written to a project as a whole: its menu, and its entries in the palette. */
export function writeActions(root: string): MenuItem[] {
  const unbound = (icon: IconName, operation: Operation): MenuItem => ({
    label: titleOf(operation),
    icon,
    run: () => (writing.question = { step: { root, operation, seen: null } }),
  });
  /** These start from what STATE says now, and are refused if it moves on meanwhile. */
  const bound = (icon: IconName, operation: Operation): MenuItem => {
    const ask = (known: ProjectDetail) =>
      (writing.question = { step: { root, operation, seen: known.snapshot }, known });
    const run = () => notices.attempt(projectDetail(root).then(ask));
    return { label: titleOf(operation), icon, run };
  };
  return [
    { label: t('write-add'), icon: 'plus', run: () => askForTicket(root) },
    bound('arrow', { op: 'phase', phase: '', ticket: null, reason: '' }),
    unbound('clock', { op: 'checkpoint', kind: 'RUN', text: '', ticket: null }),
    bound('agent', { op: 'note', text: null }),
    unbound('check', { op: 'record', text: '' }),
    bound('edit', { op: 'edit_state', fields: [] }),
    {
      label: t('write-seal'),
      icon: 'file',
      run: () => writing.start({ root, operation: { op: 'seal' }, seen: null }),
    },
  ];
}

export function initInFolder(): void {
  const init = async () => {
    const folder = await pickFolder();
    if (folder === null) return;
    const result = await initProject(folder);
    if (result.ok) writing.report(result);
    else notices.report(result);
  };
  notices.attempt(init());
}
