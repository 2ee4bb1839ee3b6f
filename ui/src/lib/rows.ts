import type { Project } from '../api/types';
import { instant } from './age';
import { groupBy } from './collections';
import { phaseRank } from './phase';

/** A project, with what sorting and filtering need worked out once. */
export interface Row {
  project: Project;
  root: string;
  lowerName: string;
  lowerRoot: string;
  /** STATE.md's time; 0 if unknown. */
  modified: number;
  /** The smart sort's order before time and name. Lower comes first. */
  rank: number;
  /** Rises whenever the project is read again, even if its row stays the same. */
  revision: number;
  /** When a change that deserves a flash was last seen. */
  changedAt: number | null;
}

export function toRow(project: Project, previous: Row | undefined, now: number): Row {
  const isSound = project.finding_counts.fails === 0;
  const hasChanged = previous !== undefined && differs(previous.project, project);
  return {
    project,
    root: project.root,
    lowerName: project.name.toLowerCase(),
    lowerRoot: project.root.toLowerCase(),
    modified: instant(project.modified) ?? 0,
    rank: 100 * Number(isSound) + 10 * phaseRank(project.phase) + Number(!project.git?.dirty),
    revision: (previous?.revision ?? 0) + 1,
    changedAt: hasChanged ? now : (previous?.changedAt ?? null),
  };
}

function differs(before: Project, after: Project): boolean {
  // Git answers later than the files do, and its first answer is not a change.
  const dirtyChanged = before.git && after.git && before.git.dirty !== after.git.dirty;
  const keys = ['phase', 'task', 'updated'] as const;
  return Boolean(dirtyChanged) || keys.some((key) => before[key] !== after[key]);
}

/** Applies a batch of changes to `rows`, and says whether any of them starts a flash. */
export function mergeRows(
  rows: Map<string, Row>,
  changed: readonly Project[],
  removed: readonly string[],
  now: number,
): boolean {
  let flashes = false;
  for (const root of removed) rows.delete(root);
  for (const project of changed) {
    const row = toRow(project, rows.get(project.root), now);
    rows.set(row.root, row);
    flashes ||= row.changedAt === now;
  }
  return flashes;
}

/** For each root whose name another project shares, the nearest folders that tell it apart. */
export function qualifiers(rows: readonly Row[]): Map<string, string> {
  const found = new Map<string, string>();
  const refine = (group: readonly Row[], depth: number) => {
    const above = (row: Row) => row.root.split(/[\\/]/).slice(-1 - depth, -1);
    for (const [place, alike] of groupBy(group, (row) => above(row).join('/'))) {
      const canGoHigher = alike.some((row) => above(row).length === depth);
      if (alike.length > 1 && canGoHigher) refine(alike, depth + 1);
      else for (const row of alike) found.set(row.root, place || '/');
    }
  };
  for (const group of groupBy(rows, (row) => row.lowerName).values()) {
    if (group.length > 1) refine(group, 1);
  }
  return found;
}
