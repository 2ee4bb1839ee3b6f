import type { McpClient } from '../../api/types';

/** A change that the user has asked to see. */
export interface Question {
  client: McpClient;
  verb: string;
  uninstall: boolean;
}
