// What the extension and its page say to each other.

import type { Remedy } from './problem.js';
import type { Decision } from './protocol.js';

export interface Tool {
  kind: 'tool';
  id: string;
  name: string;
  summary: string;
  status: 'running' | 'done' | 'failed' | 'denied';
  output: string;
}

export interface Asked {
  kind: 'question';
  /** Never used again, so that a late click cannot answer another question. */
  id: number;
  calls: { tool: string; summary: string; details: string; isDiff: boolean }[];
  always: string | null;
  answer?: Decision | 'withdrawn';
}

export interface Note {
  kind: 'note';
  level: 'info' | 'warning' | 'error';
  text: string;
  remedy?: Remedy;
}

export type Item = { kind: 'prompt' | 'text' | 'thinking'; text: string } | Tool | Asked | Note;

export type Activity = 'idle' | 'working' | 'asking' | 'stopping';

export type ToPage =
  /** The items replace all from the index `from` on. */
  | { type: 'update'; from: number; items: Item[]; activity: Activity; status: string }
  | { type: 'insert'; text: string };

export type FromPage =
  | { type: 'ready' | 'cancel' }
  | { type: 'prompt'; text: string }
  | { type: 'answer'; question: number; decision: Decision }
  | { type: 'diff'; question: number; call: number }
  | { type: 'remedy'; remedy: Remedy };
