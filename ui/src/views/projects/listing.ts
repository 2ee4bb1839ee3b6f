import type { Project, SubAgentRow } from '../../api/types';
import type { Row } from '../../lib/rows';

export interface Criteria {
  /** ALL, ACTIVE, DONE, BLOCKED (shown as Stuck), or a phase. */
  filter: string;
  sort: string;
  query: string;
  pinned: ReadonlySet<string>;
  hidden: ReadonlySet<string>;
  /** Lists the hidden projects in place of the others. */
  showHidden: boolean;
}

export function isStuck(project: Project): boolean {
  return (
    project.phase === 'BLOCKED' ||
    project.needs_you.some(({ kind }) => kind === 'wait' || kind === 'blocked') ||
    (project.tickets?.BLOCKED ?? 0) > 0 ||
    project.finding_counts.fails > 0
  );
}

function passes(project: Project, filter: string): boolean {
  if (filter === 'ALL') return true;
  if (filter === 'ACTIVE') return project.phase !== 'DONE';
  return filter === 'BLOCKED' ? isStuck(project) : project.phase === filter;
}

type Order = (a: Row, b: Row) => number;

const compare = (a: string, b: string) => (a < b ? -1 : Number(a > b));
const byName: Order = (a, b) => compare(a.lowerName, b.lowerName) || compare(a.root, b.root);
const newestFirst: Order = (a, b) => b.modified - a.modified || byName(a, b);
const smart: Order = (a, b) => a.rank - b.rank || newestFirst(a, b);

const ORDERS = new Map<string, Order>([
  ['recent', newestFirst],
  ['oldest', (a, b) => a.modified - b.modified || byName(a, b)],
  ['name_asc', byName],
  ['name_desc', (a, b) => byName(b, a)],
]);

export function listRows(rows: readonly Row[], criteria: Criteria): Row[] {
  const { filter, pinned, hidden, showHidden } = criteria;
  const query = criteria.query.trim().toLowerCase();
  const isListed = (row: Row) =>
    hidden.has(row.root) === showHidden &&
    (showHidden || passes(row.project, filter)) &&
    row.lowerRoot.includes(query);
  const sorted = rows.filter(isListed).sort(ORDERS.get(criteria.sort) ?? smart);
  if (pinned.size === 0) return sorted;
  const isPinned = (row: Row) => pinned.has(row.root);
  return sorted.filter(isPinned).concat(sorted.filter((row) => !isPinned(row)));
}

/** A row and the optional lines that it takes. Two entries of one shape are equally tall. */
export interface Entry {
  row: Row;
  blockerLine: boolean;
  subsLine: boolean;
  subs: readonly SubAgentRow[];
}

/** The name under which the folding of a row's sub-agents is remembered. */
export const SUBS_SECTION = 'row-sub-agents';

const NO_SUBS: readonly SubAgentRow[] = [];
const SUBS_SHOWN_UNASKED = 3;

/** `folded` is the user's choice for this project's sub-agents, if there is one. */
export function toEntry(row: Row, folded: boolean | undefined): Entry {
  const { has_blocker, sub_agents, stale_protocol_files } = row.project;
  return {
    row,
    blockerLine: has_blocker,
    subsLine: sub_agents.length + stale_protocol_files.length > 0,
    subs: (folded ?? sub_agents.length > SUBS_SHOWN_UNASKED) ? NO_SUBS : sub_agents,
  };
}

/**
 * Fresh contents in the places and shapes of `held`, for as long as the pointer is on the list.
 * A row that has left the list stays, and a new one joins at the end.
 */
export function holdPlaces(
  held: readonly Entry[],
  fresh: readonly Entry[],
  latest: (root: string) => Row | undefined,
): Entry[] {
  const kept = held.map((entry) => {
    const row = latest(entry.row.root);
    if (!row || row === entry.row) return entry;
    const current = (sub: SubAgentRow) =>
      row.project.sub_agents.find(({ folder }) => folder === sub.folder) ?? sub;
    return { ...entry, row, subs: entry.subs.map(current) };
  });
  const placed = new Set(held.map((entry) => entry.row.root));
  return kept.concat(fresh.filter((entry) => !placed.has(entry.row.root)));
}
