import { messageOf } from '../../lib/errors';
import { preferences } from '../../state/preferences.svelte';

/** A request that a click makes about some settings. Its outcome shows only while they stand. */
export class Inquiry<T> {
  #latest: { about: string; value?: T; error?: string; isBusy?: true } | undefined = $state.raw();
  readonly #about: () => string;
  readonly #request: () => Promise<T>;

  constructor(about: () => string, request: () => Promise<T>) {
    this.#about = about;
    this.#request = request;
  }

  get outcome(): { value?: T; error?: string; isBusy?: true } {
    return this.#latest?.about === this.#about() ? this.#latest : {};
  }

  ask = async (): Promise<void> => {
    if (this.outcome.isBusy) return;
    const about = this.#about();
    const waiting = { about, isBusy: true } as const;
    this.#latest = waiting;
    // The click that asks may be the one that left a field, and so saved it.
    await preferences.settled();
    const outcome = await this.#request().then(
      (value) => ({ value }),
      (error: unknown) => ({ error: messageOf(error) }),
    );
    if (this.#latest === waiting) this.#latest = { about, ...outcome };
  };
}
