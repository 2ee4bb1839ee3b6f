import type { Project } from '../src/api/types';
import { toRow, type Row } from '../src/lib/rows';

export function project(name: string, changes: Partial<Project> = {}): Project {
  return {
    name,
    root: `/work/${name}`,
    phase: 'BUILD',
    task: 'T-1',
    task_title: null,
    next_action: 'PHASE BUILD T-1',
    blocker: null,
    has_blocker: false,
    agent: null,
    updated: '2026-01-05T09:00:00Z',
    modified: '2026-01-05T09:00:00Z',
    tickets: { DOING: 1, TODO: 0, DONE: 0, BLOCKED: 0 },
    log_events: 1,
    sub_agents: [],
    stale_protocol_files: [],
    git: null,
    verdict: 'ok',
    baseline: '7.225.0',
    generation: 'v7',
    protocol: '7',
    finding_counts: { fails: 0, warns: 0, fixable: 0, history: 0 },
    needs_you: [],
    ...changes,
  };
}

export function row(name: string, changes: Partial<Project> = {}): Row {
  return toRow(project(name, changes), undefined, 0);
}
