import { projectBoards } from '../../api/commands';
import type { Row } from '../../lib/rows';
import { fleet } from '../../state/fleet.svelte';
import { notices } from '../../state/notices.svelte';
import {
  cardsOf,
  intoColumns,
  joinColumns,
  matcher,
  type Card,
  type Columns,
  type Filter,
} from './cards';

/** Small enough that the first cards show at once, and that no reply blocks the page. */
const PROJECTS_PER_REQUEST = 100;

interface Entry {
  /** The revision last asked for. */
  revision: number;
  cards: readonly Card[];
  filtered?: { by: Filter; columns: Columns };
}

/** Many projects' cards. A change to one project fetches and filters that project alone. */
export class FleetBoards {
  #version = $state(0);
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- one signal for all is far cheaper
  readonly #entries = new Map<string, Entry>();
  #waiting = $state(0);

  get isLoading(): boolean {
    return this.#waiting > 0;
  }

  follow(roots: readonly string[]): void {
    const rows = roots.flatMap((root) => fleet.lookUp(root) ?? []);
    const outdated = rows.filter(
      ({ root, revision }) => this.#entries.get(root)?.revision !== revision,
    );
    for (const { root, revision } of outdated) {
      this.#entries.set(root, { cards: [], ...this.#entries.get(root), revision });
    }
    if (outdated.length > 0) queueMicrotask(() => notices.attempt(this.#fetch(outdated)));
  }

  async #fetch(rows: Row[]): Promise<void> {
    this.#waiting += 1;
    try {
      for (let start = 0; start < rows.length; start += PROJECTS_PER_REQUEST) {
        const batch = rows.slice(start, start + PROJECTS_PER_REQUEST);
        for (const board of await projectBoards(batch.map(({ root }) => root))) {
          const revision = batch.find(({ root }) => root === board.root)?.revision;
          // A later request for this project has the later answer.
          if (revision === undefined || this.#entries.get(board.root)?.revision !== revision)
            continue;
          this.#entries.set(board.root, { revision, cards: cardsOf(board) });
        }
        this.#version += 1;
      }
    } finally {
      this.#waiting -= 1;
    }
  }

  all = (root: string): readonly Card[] => {
    void this.#version;
    return this.#entries.get(root)?.cards ?? [];
  };

  matching(roots: readonly string[], by: Filter): Columns {
    void this.#version;
    const columnsOf = (root: string) => {
      const entry = this.#entries.get(root);
      if (!entry) return intoColumns([]);
      if (entry.filtered?.by !== by) {
        const matches = matcher(by, fleet.lookUp(root)?.project.name ?? '');
        entry.filtered = { by, columns: intoColumns(entry.cards.filter(matches)) };
      }
      return entry.filtered.columns;
    };
    return joinColumns(roots.map(columnsOf));
  }
}
