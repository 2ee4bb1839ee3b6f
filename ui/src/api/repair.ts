// Mending findings. A refusal resolves, with `ok: false`.

import { invoke } from '@tauri-apps/api/core';
import type {
  FindingKey,
  RepairForm,
  RepairOptions,
  RepairRequest,
  RepairResult,
  RepairStatus,
} from './types';

export const repair = (
  root: string,
  request: RepairRequest,
  options: RepairOptions,
): Promise<RepairResult> => invoke('repair', { root, request, options });

export const undoRepair = (root: string, options: RepairOptions): Promise<RepairResult> =>
  invoke('undo_repair', { root, options });

export const repairForm = (root: string, finding: FindingKey): Promise<RepairForm> =>
  invoke('repair_form', { root, finding });

export const repairStatus = (root: string): Promise<RepairStatus> =>
  invoke('repair_status', { root });
