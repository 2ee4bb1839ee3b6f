import { refreshProjects, rescan } from '../api/commands';
import type { InboxItem, Project, ScanStatus } from '../api/types';
import { mergeRows, qualifiers, type Row } from '../lib/rows';
import { clock } from './clock.svelte';
import { notices } from './notices.svelte';

/** Every project's row. Rows are replaced, never changed, so nothing here is a deep proxy. */
class Fleet {
  rows: readonly Row[] = $state.raw([]);
  inbox: readonly InboxItem[] = $state.raw([]);
  scan: ScanStatus | undefined = $state.raw();
  qualifiers: ReadonlyMap<string, string> = $state.raw(new Map());
  /** Every root. Unlike `rows`, it changes only when a project comes or goes. */
  byName: readonly string[] = $state.raw([]);
  readonly #byRoot = new Map<string, Row>();

  /** Does not subscribe to changes, and so is cheap enough to call for every row. */
  lookUp = (root: string): Row | undefined => this.#byRoot.get(root);

  row = (root: string | null): Row | undefined => {
    void this.rows;
    return root === null ? undefined : this.#byRoot.get(root);
  };

  merge(changed: readonly Project[], removed: readonly string[]): void {
    const known = this.#byRoot.size;
    const flashes = mergeRows(this.#byRoot, changed, removed, Date.now());
    this.rows = [...this.#byRoot.values()];
    if (removed.length > 0 || this.rows.length !== known) {
      this.qualifiers = qualifiers(this.rows);
      const order = (a: Row, b: Row) =>
        Number(a.lowerName > b.lowerName) - Number(a.lowerName < b.lowerName);
      this.byName = this.rows.toSorted(order).map(({ root }) => root);
    }
    if (flashes) clock.quicken();
  }

  /** Source trees are not watched, so git's state is asked for when the user looks. */
  refresh(roots: string[]): void {
    notices.attempt(refreshProjects([...new Set(roots)]));
  }

  rescan = (): void => notices.attempt(rescan());
}

export const fleet = new Fleet();
