import { untrack } from 'svelte';
import { runs as fetchRuns } from '../../api/agents';
import type { FoundRun, Run, RunList } from '../../api/types';
import { messageOf } from '../../lib/errors';
import { debounced } from '../../state/debounced.svelte';
import { runs } from '../../state/runs.svelte';

const PAGE = 50;
const TYPING_PAUSE = 200;

/** The runs of one project or of all, newest first, in pages and narrowed by a search. */
export class History {
  typed = $state('');
  /** The search that `found` answers. */
  text = $state('');
  found: readonly FoundRun[] = $state.raw([]);
  /** Whatever is searched for. */
  newest: Run | undefined = $state.raw();
  hasMore = $state(false);
  isLoaded = $state(false);
  error: string | undefined = $state();
  readonly root: string | null;
  /** One request at a time, since a search reads every transcript. */
  #queue: Promise<void> = Promise.resolve();
  #wanted = '';
  #isReloadDue = false;

  /** Needs a component. */
  constructor(root: string | null) {
    this.root = root;
    const settled = debounced(() => this.typed.trim(), TYPING_PAUSE);
    $effect(() => {
      void runs.revision;
      this.#wanted = settled.current;
      untrack(this.reload);
    });
  }

  reload = (): void => {
    if (this.#isReloadDue) return;
    this.#isReloadDue = true;
    this.#enqueue(async () => {
      this.#isReloadDue = false;
      const text = this.#wanted;
      const count = Math.max(PAGE, text === this.text ? this.found.length : 0);
      this.#show(text, [], await fetchRuns({ root: this.root, text, before: null, count }));
    });
  };

  loadMore = (): void => {
    const before = this.found.at(-1)?.id;
    this.#enqueue(async () => {
      const { root, text, found, hasMore } = this;
      if (!hasMore || !before || found.at(-1)?.id !== before) return;
      this.#show(text, found, await fetchRuns({ root, text, before, count: PAGE }));
    });
  };

  #show(text: string, earlier: readonly FoundRun[], list: RunList): void {
    [this.text, this.found, this.hasMore] = [text, [...earlier, ...list.runs], list.has_more];
    this.error = undefined;
    if (!text) this.newest = this.found[0];
  }

  #enqueue(work: () => Promise<void>): void {
    this.#queue = this.#queue
      .then(work)
      .catch((error) => void (this.error = messageOf(error)))
      .finally(() => (this.isLoaded = true));
  }
}
