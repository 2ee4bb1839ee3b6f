import { SvelteMap } from 'svelte/reactivity';
import type { TimelineEntry, TimelinePage, TimelineQuery } from '../../api/types';
import { hasCode, messageOf } from '../../lib/errors';

const PAGE = 100;

type Fetch = (range: Pick<TimelineQuery, 'offset' | 'limit'>) => Promise<TimelinePage>;

/**
 * A log of any length, fetched a page at a time as its lines come into view. A line's position
 * counts from the oldest, so it stays the same when the log grows.
 */
export class PagedLog {
  total: number | undefined = $state();
  tickets: string[] = $state.raw([]);
  /** The position of the line that the query asked to locate. */
  located: number | null = $state(null);
  error: string | undefined = $state();
  readonly entries = new SvelteMap<number, TimelineEntry>();
  /** The pages asked for since the last reload. */
  #asked: Record<number, true> = $state.raw({});
  readonly #fetch: Fetch;

  constructor(fetch: Fetch) {
    this.#fetch = fetch;
  }

  /** Lines already shown stay until their replacements arrive. */
  reload = (): void => {
    this.#asked = {};
    this.error = undefined;
    void this.#load(0);
  };

  need(position: number): void {
    const offset = (this.total ?? 0) - 1 - position;
    void this.#load(Math.max(0, Math.floor(offset / PAGE)));
  }

  async #load(index: number): Promise<void> {
    const asked = this.#asked;
    if (asked[index]) return;
    asked[index] = true;
    try {
      const page = await this.#fetch({ offset: index * PAGE, limit: PAGE });
      if (asked === this.#asked) this.#store(page, index * PAGE);
    } catch (error) {
      if (asked === this.#asked && !hasCode(error, 'NOT_READ_YET')) this.error = messageOf(error);
    }
  }

  #store({ total, entries, located, tickets }: TimelinePage, offset: number): void {
    entries.forEach((entry, index) => this.entries.set(total - 1 - offset - index, entry));
    this.total = total;
    if (offset === 0) this.tickets = tickets;
    if (located !== null) this.located ??= total - 1 - located;
  }
}
