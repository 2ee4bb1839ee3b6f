import { hasCode, messageOf } from '../lib/errors';

/**
 * The answer to the latest request; a reply to an earlier one is dropped. The last answer stays
 * up while the next is on its way, so that a refresh does not blank the page.
 */
export class Resource<T> {
  value: T | undefined = $state.raw();
  error: string | undefined = $state();
  #attempts = $state(0);

  /** Asks now, and again whenever state that `request` reads changes. Needs a component. */
  constructor(request: () => Promise<T> | undefined) {
    $effect(() => {
      void this.#attempts;
      let isLatest = true;
      const settle = (value: T | undefined, error?: string) => {
        if (isLatest) [this.value, this.error] = [value, error];
      };
      const reply = request();
      if (!reply) settle(undefined);
      reply?.then(settle, (error) => {
        // The event that follows the first reading makes the request again.
        if (!hasCode(error, 'NOT_READ_YET')) settle(undefined, messageOf(error));
      });
      return () => (isLatest = false);
    });
  }

  retry = (): void => {
    this.#attempts += 1;
  };
}
