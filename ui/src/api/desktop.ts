import { invoke } from '@tauri-apps/api/core';
import type { ListedTheme, SettingsImport, Translation } from './types';

export const snapWindow = (): Promise<void> => invoke('snap_window');
export const closeWindow = (): Promise<void> => invoke('close_window');
export const quit = (): Promise<void> => invoke('quit');
export const dragWindow = (): Promise<void> => invoke('drag_window');
export const minimizeWindow = (): Promise<void> => invoke('minimize_window');
export const toggleMaximized = (): Promise<void> => invoke('toggle_maximized');

export const startsAtLogin = (): Promise<boolean> => invoke('starts_at_login');
export const setStartAtLogin = (on: boolean): Promise<void> => invoke('set_start_at_login', { on });

export const translation = (locale: string): Promise<Translation> =>
  invoke('translation', { locale });

export const listThemes = (): Promise<ListedTheme[]> => invoke('themes');

export const saveCustomTheme = (tokens: Record<string, string>): Promise<ListedTheme[]> =>
  invoke('save_custom_theme', { tokens });

export const removeTheme = (slug: string): Promise<ListedTheme[]> =>
  invoke('remove_theme', { slug });

/** These two ask for a file with the system's picker, and give `null` if it was cancelled. */
export const importTheme = (): Promise<ListedTheme[] | null> => invoke('import_theme');
export const importSettings = (): Promise<SettingsImport | null> => invoke('import_settings');
