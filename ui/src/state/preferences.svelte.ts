import { changeSettings, setHidden, setPinned, settings } from '../api/commands';
import type { Settings } from '../api/types';
import { keepEqual } from '../lib/equal';
import { RootSet, rootKey } from '../lib/root-set';
import { notices } from './notices.svelte';

type Patch = Partial<Settings>;
export type Switch = {
  [K in keyof Settings]: Settings[K] extends boolean ? K : never;
}[keyof Settings];

const SAVE_DELAY = 300;

/** The settings. A change shows at once, and is taken back if the backend refuses it. */
class Preferences {
  #values: Settings | undefined = $state.raw();
  #saved: Settings | undefined;
  #saving: Patch[] = [];
  #waiting: Patch = {};
  #queue: Promise<unknown> = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;

  readonly #pinnedRoots = $derived(this.#values?.pinned_roots);
  readonly #hiddenRoots = $derived(this.#values?.hidden_roots);
  readonly pinned = $derived(new RootSet(this.#pinnedRoots));
  readonly hidden = $derived(new RootSet(this.#hiddenRoots));

  get values(): Settings {
    if (!this.#values) throw new Error('the settings have not arrived yet');
    return this.#values;
  }

  receive = (saved: Settings): void => {
    this.#saved = saved;
    this.#publish();
  };

  /**
   * For news that did not wait its turn with the saves. It may be older than the last reply, and
   * would take back what was just typed, so the backend is asked again.
   */
  hear = (news: Settings): Promise<void> =>
    JSON.stringify(news) === JSON.stringify(this.#saved)
      ? Promise.resolve()
      : this.save({}, settings);

  /** Rejects with the backend's refusal, for a form that shows it beside the field. */
  save(patch: Patch, send = () => changeSettings(patch)): Promise<void> {
    for (const key of Object.keys(patch)) delete this.#waiting[key as keyof Patch];
    this.#saving.push(patch);
    this.#publish();
    // One at a time, since commands run in parallel and an older value must not land last.
    const outcome = this.#queue
      .then(send)
      .then((saved) => void (this.#saved = saved))
      .finally(() => {
        this.#saving.shift();
        this.#publish();
      });
    this.#queue = outcome.catch(() => {});
    return outcome;
  }

  /** Resolves once the backend has answered every change made so far. */
  async settled(): Promise<void> {
    await this.#queue;
  }

  change(patch: Patch): void {
    notices.attempt(this.save(patch));
  }

  /** For what changes with every keystroke: it is written once it stands still. */
  changeSoon(patch: Patch): void {
    Object.assign(this.#waiting, patch);
    this.#publish();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.change({ ...this.#waiting }), SAVE_DELAY);
  }

  toggle(key: Switch): void {
    this.change({ [key]: !this.values[key] });
  }

  toggleRoot(key: 'pinned_roots' | 'hidden_roots', root: string): void {
    const others = this.values[key].filter((other) => rootKey(other) !== rootKey(root));
    const adds = others.length === this.values[key].length;
    const send = () => (key === 'pinned_roots' ? setPinned : setHidden)(root, adds);
    notices.attempt(this.save({ [key]: adds ? [...others, root] : others }, send));
  }

  fold(root: string, section: string, folded: boolean): void {
    const all = this.values.collapsed_sections;
    this.change({ collapsed_sections: { ...all, [root]: { ...all[root], [section]: folded } } });
  }

  #publish(): void {
    if (!this.#saved) return;
    const values = { ...this.#saved };
    for (const patch of [...this.#saving, this.#waiting]) Object.assign(values, patch);
    this.#values = keepEqual(this.#values, values);
  }
}

export const preferences = new Preferences();
