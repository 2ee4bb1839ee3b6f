import type { Project, Settings, SubAgentRow } from '../../api/types';
import { mergeSorted } from '../../lib/collections';
import type { RootSet } from '../../lib/root-set';
import type { Row } from '../../lib/rows';

export interface Criteria {
  /** ALL, ACTIVE, DONE, BLOCKED (shown as Stuck), or a phase. */
  filter: string;
  sort: string;
  query: string;
  pinned: Pick<RootSet, 'has'>;
  hidden: Pick<RootSet, 'has'>;
  /** Lists the hidden projects in place of the others. */
  showHidden: boolean;
  folds: Settings['collapsed_sections'];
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

/** The rows that pass one set of criteria, in order. An update sorts only the rows that changed. */
export class Listing {
  /** The entries that the last update made. */
  added: Entry[] = [];
  readonly #criteria: Criteria;
  #rows: readonly Row[] = [];
  #entries: Entry[] = [];

  constructor(criteria: Criteria) {
    this.#criteria = criteria;
  }

  update(rows: readonly Row[]): Entry[] {
    const { filter, sort, pinned, hidden, showHidden, folds } = this.#criteria;
    const query = this.#criteria.query.trim().toLowerCase();
    const isListed = (row: Row) =>
      hidden.has(row.root) === showHidden &&
      (showHidden || passes(row.project, filter)) &&
      row.lowerRoot.includes(query);
    const within = ORDERS.get(sort) ?? smart;
    const order: Order = (a, b) =>
      Number(pinned.has(b.root)) - Number(pinned.has(a.root)) || within(a, b);

    const outdated = new Set(this.#rows.filter((row, index) => row !== rows[index]));
    const kept = this.#entries.filter((entry) => !outdated.has(entry.row));
    const fresh = rows.filter((row, index) => row !== this.#rows[index] && isListed(row));
    this.added = fresh.sort(order).map((row) => toEntry(row, folds[row.root]?.[SUBS_SECTION]));
    this.#rows = rows;
    this.#entries = mergeSorted(kept, this.added, (a, b) => order(a.row, b.row));
    return this.#entries;
  }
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
  added: readonly Entry[],
  latest: (root: string) => Row | undefined,
): Entry[] {
  const joining = new Map(added.map((entry) => [entry.row.root, entry]));
  const kept = held.map((entry) => {
    joining.delete(entry.row.root);
    const row = latest(entry.row.root);
    if (!row || row === entry.row) return entry;
    const current = (sub: SubAgentRow) =>
      row.project.sub_agents.find(({ folder }) => folder === sub.folder) ?? sub;
    return { ...entry, row, subs: entry.subs.map(current) };
  });
  return kept.concat([...joining.values()]);
}
