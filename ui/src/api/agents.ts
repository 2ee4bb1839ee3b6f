// Engines, runs and autopilot.

import { invoke } from '@tauri-apps/api/core';
import type {
  AutopilotRequest,
  EngineProbe,
  EngineStatus,
  Launch,
  LaunchPreview,
  Run,
  RunInput,
  RunList,
  RunQuery,
  TranscriptMatch,
  TranscriptPage,
  TranscriptSpan,
} from './types';

export const engines = (probe: EngineProbe): Promise<EngineStatus[]> =>
  invoke('engines', { probe });

export const launch = (root: string, launch: Launch): Promise<Run> =>
  invoke('launch', { root, launch });

/** Refuses what `launch` would refuse, except a project that is busy. */
export const previewLaunch = (root: string, launch: Launch): Promise<LaunchPreview> =>
  invoke('preview_launch', { root, launch });

export const setTrusted = (root: string, trusted: boolean): Promise<void> =>
  invoke('set_trusted', { root, trusted });

export const runs = (query: RunQuery): Promise<RunList> => invoke('runs', { query });

export const run = (id: string): Promise<Run> => invoke('run', { id });

export const transcriptPage = (id: string, span: TranscriptSpan): Promise<TranscriptPage> =>
  invoke('transcript_page', { id, span });

export const findInTranscript = (
  id: string,
  text: string,
  from: number,
): Promise<TranscriptMatch | null> => invoke('find_in_transcript', { id, text, from });

/** Asks where to save it; `null` if that was cancelled. */
export const exportRun = (id: string): Promise<string | null> => invoke('export_run', { id });

export const markRunSeen = (id: string): Promise<void> => invoke('mark_run_seen', { id });

/** Resolves once every process of the run has ended. */
export const stopRun = (id: string): Promise<void> => invoke('stop_run', { id });

export const stopAllRuns = (): Promise<void> => invoke('stop_all_runs');

/** Calls may overtake each other, so wait for one before the next. */
export const giveRun = (id: string, input: RunInput): Promise<void> =>
  invoke('give_run', { id, input });

export const startAutopilot = (roots: string[], request: AutopilotRequest): Promise<void> =>
  invoke('start_autopilot', { roots, request });

/** `null` is every project. */
export const turnAutopilotOff = (root: string | null): Promise<void> =>
  invoke('turn_autopilot_off', { root });

export const dismissAutopilot = (root: string | null): Promise<void> =>
  invoke('dismiss_autopilot', { root });

export const workableProjects = (): Promise<string[]> => invoke('workable_projects');
