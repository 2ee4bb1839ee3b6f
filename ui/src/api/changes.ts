// A project's uncommitted work.

import { invoke } from '@tauri-apps/api/core';
import type { ChangeDiff, Changes, CommitResult, Selection } from './types';

/** `null` if the project is in no repository. */
export const changes = (root: string): Promise<Changes | null> => invoke('changes', { root });

/** `null` if the file no longer differs. */
export const changeDiff = (
  root: string,
  path: string,
  reveal: boolean,
): Promise<ChangeDiff | null> => invoke('change_diff', { root, path, reveal });

export const commitChanges = (
  root: string,
  selection: Selection,
  message: string,
): Promise<CommitResult> => invoke('commit_changes', { root, selection, message });

export const revertChanges = (root: string, selection: Selection): Promise<void> =>
  invoke('revert_changes', { root, selection });

export const tooLargeToKeep = (root: string, selection: Selection): Promise<string[]> =>
  invoke('too_large_to_keep', { root, selection });

export const deleteUntracked = (root: string, selection: Selection): Promise<void> =>
  invoke('delete_untracked', { root, selection });

export const undoDiscard = (root: string, reference: string): Promise<void> =>
  invoke('undo_discard', { root, reference });
