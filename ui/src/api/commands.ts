// Every call that the window can make. Each is a function of the same name in the app crate, and
// rejects with an `ApiError`.

import { invoke } from '@tauri-apps/api/core';
import { listen } from '@tauri-apps/api/event';
import type {
  AppEvent,
  ProjectBoard,
  ProjectDetail,
  SearchResults,
  Settings,
  Snapshot,
  TimelinePage,
  TimelineQuery,
} from './types';

/** Listen first, then take the snapshot and apply what arrived meanwhile on top of it. */
export const onEvent = (handle: (event: AppEvent) => void): Promise<() => void> =>
  listen<AppEvent>('muster', (event) => {
    handle(event.payload);
  });

export const snapshot = (): Promise<Snapshot> => invoke('snapshot');

/** Lets the first scan begin. */
export const windowDrawn = (): Promise<void> => invoke('window_drawn');

export const projectDetail = (root: string): Promise<ProjectDetail> =>
  invoke('project_detail', { root });

export const projectBoards = (roots: string[]): Promise<ProjectBoard[]> =>
  invoke('project_boards', { roots });

export const timeline = (root: string, query: TimelineQuery): Promise<TimelinePage> =>
  invoke('timeline', { root, query });

export const search = (text: string): Promise<SearchResults> => invoke('search', { text });

export const rescan = (): Promise<void> => invoke('rescan');

export const refreshProjects = (roots: string[]): Promise<void> =>
  invoke('refresh_projects', { roots });

export const settings = (): Promise<Settings> => invoke('settings');

export const changeSettings = (patch: Partial<Settings>): Promise<Settings> =>
  invoke('change_settings', { patch });

export const addRoots = (paths: string[]): Promise<Settings> => invoke('add_roots', { paths });

export const setPinned = (root: string, pinned: boolean): Promise<Settings> =>
  invoke('set_pinned', { root, pinned });

export const setHidden = (root: string, hidden: boolean): Promise<Settings> =>
  invoke('set_hidden', { root, hidden });

export const openDemo = (): Promise<Settings> => invoke('open_demo');

export const dismissNotice = (id: number): Promise<void> => invoke('dismiss_notice', { id });

/** The system's folder picker; `null` if it was cancelled. The shell answers this itself. */
export const pickFolder = (): Promise<string | null> => invoke('pick_folder');

/** Opens a known project (`App::project_folder`) in the file manager. */
export const openFolder = (root: string): Promise<void> => invoke('open_folder', { root });
