// The built-in agent's model. A key can be sent, and never read back.

import { invoke } from '@tauri-apps/api/core';
import type { ModelAnswer, ModelInfo, ModelSetup, Settings } from './types';

/** Reads the keychain, and makes no request. */
export const modelSetup = (): Promise<ModelSetup> => invoke('model_setup');

export const setModelAddress = (address: string | null): Promise<Settings> =>
  invoke('set_model_address', { address });

export const saveModelKey = ({ provider, origin }: ModelSetup, key: string): Promise<void> =>
  invoke('save_model_key', { provider, origin, key });

export const forgetModelKey = ({ provider, origin }: ModelSetup): Promise<void> =>
  invoke('forget_model_key', { provider, origin });

export const listModels = (): Promise<ModelInfo[]> => invoke('list_models');

export const testModel = (): Promise<ModelAnswer> => invoke('test_model');
