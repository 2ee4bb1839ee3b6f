// A project's hook messages, and the hooks in Claude Code's settings.

import { invoke } from '@tauri-apps/api/core';
import type {
  HookChange,
  HookInstall,
  HookMessage,
  HookPreview,
  HookRequest,
  HookTemplate,
} from './types';

export interface MessageName {
  root: string;
  hook: string;
  variant: string;
}

export const hookMessages = (root: string): Promise<HookMessage[]> =>
  invoke('hook_messages', { root });

export const hookTemplate = (name: MessageName): Promise<HookTemplate> =>
  invoke('hook_template', { ...name });

export const previewHookMessage = (name: MessageName, text: string): Promise<HookPreview> =>
  invoke('preview_hook_message', { ...name, text });

/** `seen` is the override that the edit began from. */
export const saveHookOverride = (
  name: MessageName,
  seen: string | null,
  text: string,
): Promise<HookTemplate> => invoke('save_hook_override', { ...name, seen, text });

export const resetHookMessage = (name: MessageName): Promise<HookTemplate> =>
  invoke('reset_hook_message', { ...name });

export const hookInstalls = (root: string): Promise<HookInstall[]> =>
  invoke('hook_installs', { root });

export const changeHooks = (root: string, request: HookRequest): Promise<HookChange> =>
  invoke('change_hooks', { root, request });
