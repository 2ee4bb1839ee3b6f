import { SvelteMap } from 'svelte/reactivity';
import { keepEdit, unsavedEdit, unsavedFiles } from '../../api/files';
import type { MessageName } from '../../api/hooks';
import { notices } from '../../state/notices.svelte';

/** Text that has not been saved, and the override that it began from. */
export interface Draft {
  text: string;
  seen: string | null;
}

export const INSTALLS = 'installs';

/** Drafts are kept with the editor's, under a root that no project can have. */
const SHELF = 'hook-messages';

export const keyOf = ({ hook, variant }: Omit<MessageName, 'root'>): string => `${hook}/${variant}`;

/** It outlives the tab, and its drafts the program, so that nothing typed is lost. */
class Editing {
  root: string | null = $state(null);
  /** A message's key, or `INSTALLS`. */
  page: string | null = $state(INSTALLS);
  /** Goes up whenever the files may have changed. */
  revision = $state(0);
  readonly #drafts = new SvelteMap<string, Draft>();
  readonly #unkept = new Set<string>();
  #queue: Promise<void> | undefined;

  /** Fetches the drafts that an earlier start left. */
  restore = (): void => {
    this.#queue ??= this.#fetchKept().catch(notices.report);
  };

  draft = (name: MessageName): Draft | undefined => this.#drafts.get(`${keyOf(name)}/${name.root}`);

  keep(name: MessageName, draft: Draft | undefined): void {
    const key = `${keyOf(name)}/${name.root}`;
    if (draft) this.#drafts.set(key, draft);
    else this.#drafts.delete(key);
    if (this.#unkept.has(key)) return;
    this.#unkept.add(key);
    this.#queue = Promise.resolve(this.#queue)
      .then(() => this.#putOnDisk(key))
      .catch(notices.report);
  }

  #putOnDisk(path: string): Promise<void> {
    this.#unkept.delete(path);
    const draft = this.#drafts.get(path);
    if (!draft) return keepEdit({ root: SHELF, path }, null);
    const version = draft.seen === null ? 'default' : 'own';
    return keepEdit({ root: SHELF, path }, { version, base: draft.seen ?? '', text: draft.text });
  }

  async #fetchKept(): Promise<void> {
    for (const file of (await unsavedFiles()).filter(({ root }) => root === SHELF)) {
      const edit = await unsavedEdit(file);
      if (!edit || this.#unkept.has(file.path)) continue;
      const seen = edit.version === 'own' ? edit.base : null;
      this.#drafts.set(file.path, { text: edit.text, seen });
    }
  }

  reload = (): void => {
    this.revision += 1;
  };
}

export const editing = new Editing();
