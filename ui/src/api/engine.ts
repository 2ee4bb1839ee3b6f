// The project's own SAIPEN engine, which some protocol-8 writes go through.

import { invoke } from '@tauri-apps/api/core';

/**
 * Lets Muster run the engine that the project names, and resolves with its folder. Pass the
 * remedy's `home` as `shown`, so that nothing is approved if the project has come to name another.
 */
export const approveEngine = (root: string, shown?: string): Promise<string> =>
  invoke('approve_engine', { root, shown });
