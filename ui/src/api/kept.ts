// What a coordinator's workers did that is not in the project.

import { invoke } from '@tauri-apps/api/core';
import type { ChangeDiff, KeptWork, MergedWork } from './types';

export const keptWork = (root: string): Promise<KeptWork[]> => invoke('kept_work', { root });

/** `null` if the file no longer differs. */
export const keptDiff = (id: string, path: string, reveal: boolean): Promise<ChangeDiff | null> =>
  invoke('kept_diff', { id, path, reveal });

/** With a conflict it merges nothing, unless it is to `skip` those files. */
export const mergeKeptWork = (id: string, skip: boolean): Promise<MergedWork> =>
  invoke('merge_kept_work', { id, skip });

export const removeKeptWork = ({ id, fingerprint }: KeptWork): Promise<void> =>
  invoke('remove_kept_work', { id, fingerprint });
