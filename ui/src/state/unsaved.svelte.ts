import { unsavedFiles } from '../api/files';
import type { ProjectFile } from '../api/types';

/** The files that have unsaved text. Kept apart from the editor, which is loaded only on demand. */
class Unsaved {
  #files: ProjectFile[] = $state.raw([]);

  async load(): Promise<void> {
    for (const file of await unsavedFiles()) this.mark(file, true);
  }

  in(root: string): string[] {
    return this.#files.filter((file) => file.root === root).map(({ path }) => path);
  }

  mark(file: ProjectFile, isUnsaved: boolean): void {
    if (this.in(file.root).includes(file.path) === isUnsaved) return;
    const others = this.#files.filter(({ root, path }) => root !== file.root || path !== file.path);
    this.#files = isUnsaved ? [...others, file] : others;
  }
}

export const unsaved = new Unsaved();
