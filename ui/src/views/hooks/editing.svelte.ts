import { SvelteMap } from 'svelte/reactivity';
import type { MessageName } from '../../api/hooks';

/** Text that has not been saved, and the override that it began from. */
export interface Draft {
  text: string;
  seen: string | null;
}

export const INSTALLS = 'installs';

export const keyOf = ({ hook, variant }: Omit<MessageName, 'root'>): string => `${hook}/${variant}`;

/** It outlives the tab, so that a look elsewhere loses nothing. */
class Editing {
  root: string | null = $state(null);
  /** A message's key, or `INSTALLS`. */
  page: string | null = $state(INSTALLS);
  /** Goes up whenever the files may have changed. */
  revision = $state(0);
  readonly #drafts = new SvelteMap<string, Draft>();

  draft = (name: MessageName): Draft | undefined => this.#drafts.get(`${keyOf(name)}/${name.root}`);

  keep(name: MessageName, draft: Draft | undefined): void {
    const key = `${keyOf(name)}/${name.root}`;
    if (draft) this.#drafts.set(key, draft);
    else this.#drafts.delete(key);
  }

  reload = (): void => {
    this.revision += 1;
  };
}

export const editing = new Editing();
