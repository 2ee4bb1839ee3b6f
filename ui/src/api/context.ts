// The Context view. A `root` of `null` is the global scope.

import { invoke } from '@tauri-apps/api/core';
import type {
  ApprovedInjection,
  ContextRow,
  ContextStatus,
  InjectRequest,
  PackShelf,
  PackText,
  ScopePlan,
  ContextSynced,
} from './types';

/** Asks for `context` events: first every scope, then each one that changes. */
export const followContext = (): Promise<void> => invoke('follow_context');

export const refreshUnwatchedContext = (): Promise<void> => invoke('refresh_unwatched_context');

export const scopeContext = (root: string | null): Promise<ContextStatus> =>
  invoke('scope_context', { root });

export const staleContextDiff = ({ root, adapter, path }: ContextRow): Promise<string | null> =>
  invoke('stale_context_diff', { root, tool: adapter, path });

export const previewInjections = (requests: InjectRequest[]): Promise<ScopePlan[]> =>
  invoke('preview_injections', { requests });

export const applyInjections = (approved: ApprovedInjection[]): Promise<ScopePlan[]> =>
  invoke('apply_injections', { approved });

export const packShelf = (): Promise<PackShelf> => invoke('pack_shelf');

export const packTexts = (id: string): Promise<PackText[]> => invoke('pack_texts', { id });

/** Gives the new pack's folder, as `copyPack` does. */
export const createPack = (id: string, name: string): Promise<string> =>
  invoke('create_pack', { id, name });

export const copyPack = (id: string): Promise<string> => invoke('copy_pack', { id });

export const addPackFile = (path: string): Promise<void> => invoke('add_pack_file', { path });

export const deletePack = (folder: string): Promise<void> => invoke('delete_pack', { folder });

export const syncContext = (): Promise<ContextSynced> => invoke('sync_context');

export const contextDueForSync = (): Promise<string[]> => invoke('context_due_for_sync');
