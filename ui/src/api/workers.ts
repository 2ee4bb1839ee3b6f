// Remote workers, and the changes that come back from them. A token can be sent, and never read back.

import { invoke } from '@tauri-apps/api/core';
import type {
  AppliedChanges,
  ApplyChanges,
  ChangeDiff,
  KnownWorker,
  RunChanges,
  WorkerAnswer,
} from './types';

/** Reads the keychain, and makes no request. */
export const knownWorkers = (): Promise<KnownWorker[]> => invoke('known_workers');

/** A blank token leaves the keychain as it is. */
export const addWorker = (url: string, token: string): Promise<string> =>
  invoke('add_worker', { url, token });

export const removeWorker = (url: string): Promise<void> => invoke('remove_worker', { url });

export const testWorker = (url: string): Promise<WorkerAnswer> => invoke('test_worker', { url });

export const runChanges = (id: string): Promise<RunChanges | null> => invoke('run_changes', { id });

export const runDiff = (id: string, path: string, reveal: boolean): Promise<ChangeDiff | null> =>
  invoke('run_diff', { id, path, reveal });

export const applyRunChanges = (id: string, request: ApplyChanges): Promise<AppliedChanges> =>
  invoke('apply_run_changes', { id, request });

export const fetchRunChanges = (id: string): Promise<void> => invoke('fetch_run_changes', { id });

export const discardRunChanges = (id: string): Promise<void> =>
  invoke('discard_run_changes', { id });
