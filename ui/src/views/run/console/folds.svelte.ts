import { SvelteMap, SvelteSet } from 'svelte/reactivity';
import { transcriptPage } from '../../../api/agents';
import type { TranscriptEntry } from '../../../api/types';
import { notices } from '../../../state/notices.svelte';

/** What the user has opened in a console, by offset. It outlives the rows, which come and go. */
export class Folds {
  readonly #open = new SvelteSet<number>();
  readonly #unfolded = new SvelteMap<number, TranscriptEntry>();
  readonly #run: string;
  readonly #onopen: () => void;

  constructor(run: string, onopen: () => void) {
    [this.#run, this.#onopen] = [run, onopen];
  }

  isOpen = (at: number): boolean => this.#open.has(at);

  setOpen(at: number, isOpen: boolean): void {
    if (!isOpen) return void this.#open.delete(at);
    this.#onopen();
    this.#open.add(at);
  }

  unfolded = (at: number): TranscriptEntry | undefined => this.#unfolded.get(at);

  unfold({ at }: TranscriptEntry): void {
    this.#onopen();
    const page = transcriptPage(this.#run, { span: 'unfolded', at });
    notices.attempt(page.then(({ entries: [whole] }) => whole && this.#unfolded.set(at, whole)));
  }

  fold({ at }: TranscriptEntry): void {
    this.#unfolded.delete(at);
  }
}
