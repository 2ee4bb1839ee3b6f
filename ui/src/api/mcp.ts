// Registering `muster mcp` with the user's AI tools.

import { invoke } from '@tauri-apps/api/core';
import type { McpChange, McpClient, McpRequest } from './types';

export const mcpClients = (): Promise<McpClient[]> => invoke('mcp_clients');

export const changeMcpClient = (request: McpRequest): Promise<McpChange> =>
  invoke('change_mcp_client', { request });
