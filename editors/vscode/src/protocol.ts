// The part of `muster bridge`'s protocol that the extension reads. docs/editors.md has all of it.

export type AgentEvent =
  | { type: 'text' | 'thinking'; text: string }
  | { type: 'tool_call'; id: string; name: string; input_summary: string }
  | { type: 'tool_result'; id: string; output: string; is_error: boolean; is_denied: boolean }
  | { type: 'usage'; total_input_tokens: number; total_output_tokens: number }
  | { type: 'retry'; attempt: number; max_attempts: number; message: string }
  | { type: 'compaction_done'; estimated_tokens_after: number; error?: string }
  | { type: 'worker_status'; worker: number; task: string; status: string; detail: string }
  | { type: 'worker_event'; event: AgentEvent }
  | { type: 'warning' | 'error'; message: string }
  | { type: 'complete' | 'heartbeat' | 'permission_request' | 'compaction_start' };

export interface Change {
  path: string;
  /** `null` for a new file. */
  before: string | null;
  after: string;
  diff: string;
}

export interface AskedCall {
  id: string;
  tool_name: string;
  summary: string;
  input: unknown;
  change: Change | null;
}

export interface Question {
  calls: AskedCall[];
  /** What `always` would allow from now on, if it is on offer. */
  always: string | null;
}

export type Decision = 'allow' | 'always' | 'deny';

export const CANCELLED = -32800;
export const NEEDS_KEY = -32000;
export const MAX_MESSAGE_BYTES = 32 << 20;
