import { tick } from 'svelte';
import { openEditor, openTerminal, quickActions, runQuickAction } from '../api/quick-actions';
import { t } from '../lib/strings';
import { menu, type MenuItem } from './menu.svelte';
import { navigation } from './navigation.svelte';
import { notices } from './notices.svelte';

/** The id of the button in the detail header. */
export const COMMANDS_BUTTON = 'quick-actions';

export function openActions(root: string): MenuItem[] {
  return [
    { label: t('open-terminal'), icon: 'terminal', run: () => notices.attempt(openTerminal(root)) },
    { label: t('open-editor'), icon: 'code', run: () => notices.attempt(openEditor(root)) },
  ];
}

/** The user's commands and the project's scripts, as its files have them now. */
export async function commandActions(root: string): Promise<MenuItem[]> {
  const { actions, problems } = await quickActions(root);
  return [
    ...actions.map(({ id, label, is_custom }): MenuItem => ({
      label,
      icon: is_custom ? 'star' : 'command',
      run: () => notices.attempt(runQuickAction(root, id)),
    })),
    ...problems.map((problem): MenuItem => ({
      label: t('quick-problem', { file: problem.split(' ')[0] ?? '' }),
      icon: 'alert',
      run: () => notices.report(problem),
    })),
  ];
}

export function showCommands(root: string, anchor: EventTarget | null): void {
  const add: MenuItem = {
    label: t('quick-new-command'),
    icon: 'plus',
    run: () => navigation.show('settings'),
  };
  const show = (commands: MenuItem[]) =>
    menu.openBelow(anchor, t('quick-actions'), [...openActions(root), ...commands, add]);
  notices.attempt(commandActions(root).then(show));
}

/** For a menu that cannot wait for the files to be read. It leads to one that does. */
export function commandsItem(root: string): MenuItem {
  const run = () => {
    navigation.openProject(root);
    void tick().then(() => showCommands(root, document.getElementById(COMMANDS_BUTTON)));
  };
  return { label: t('quick-run'), icon: 'command', run };
}
