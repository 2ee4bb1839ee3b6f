// Which tools and scopes the table shows.

import type { ContextCell, ScopeSummary } from '../../../api/types';

export interface Tool {
  id: string;
  name: string;
  isDetected: boolean;
  isInUse: boolean;
}

const WELL: readonly (ContextCell | undefined)[] = ['not_found', 'not_injected', 'current'];

/** This machine's tools first, then those detected in a project, then those with a block. */
export function toolsOf(
  scopes: Iterable<ScopeSummary>,
  names: Partial<Record<string, string>>,
): Tool[] {
  const ranks = new Map<string, number>();
  for (const { root, cells, detected, in_use } of scopes) {
    for (const id of Object.keys(cells)) {
      const rank = detected.includes(id) ? 2 + Number(root === null) : Number(in_use.includes(id));
      ranks.set(id, Math.max(rank, ranks.get(id) ?? 0));
    }
  }
  return [...ranks]
    .map(([id, rank]) => ({ id, rank, name: names[id] ?? id }))
    .sort((a, b) => b.rank - a.rank || a.name.localeCompare(b.name))
    .map(({ id, name, rank }) => ({ id, name, isDetected: rank > 1, isInUse: rank > 0 }));
}

/** That a tool which nobody uses would not load a shared file is no trouble. */
export function isTroubled({ cells, in_use, has_errors, failure }: ScopeSummary): boolean {
  return failure !== null || has_errors || in_use.some((id) => !WELL.includes(cells[id]));
}

export function needsUpdate({ cells }: ScopeSummary): boolean {
  return Object.values(cells).some((cell) => cell === 'stale' || cell === 'old_prefix');
}
