// The calls that change a project. A refusal resolves, with `ok: false`.

import { invoke } from '@tauri-apps/api/core';
import type { Operation, WriteOptions, WriteResult } from './types';

export const perform = (
  root: string,
  operation: Operation,
  options: WriteOptions,
): Promise<WriteResult> => invoke('perform', { root, operation, options });

export const initProject = (folder: string): Promise<WriteResult> =>
  invoke('init_project', { folder });
