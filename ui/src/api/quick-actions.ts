// A project's scripts, the user's commands, the terminal and the editor.

import { invoke } from '@tauri-apps/api/core';
import type { QuickActions } from './types';

export const quickActions = (root: string): Promise<QuickActions> =>
  invoke('quick_actions', { root });

export const runQuickAction = (root: string, id: string): Promise<void> =>
  invoke('run_quick_action', { root, id });

export const openTerminal = (root: string): Promise<void> => invoke('open_terminal', { root });

export const openEditor = (root: string): Promise<void> => invoke('open_editor', { root });
