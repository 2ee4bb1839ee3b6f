import { SvelteMap, SvelteSet } from 'svelte/reactivity';
import { changes } from '../../api/changes';
import type { ChangedFile, Changes, Selection } from '../../api/types';
import { hasCode, messageOf } from '../../lib/errors';
import { t } from '../../lib/strings';

export interface Outcome {
  tone: 'good' | 'warn' | 'bad';
  title: string;
  detail?: string;
}

/** One project's changes and what the user has made of them. It outlives the tab. */
export class Review {
  value: Changes | null | undefined = $state.raw();
  error: string | undefined = $state();
  message = $state('');
  shown: string | null = $state(null);
  outcome: Outcome | undefined = $state.raw();
  isBusy = $state(false);

  /** For each ticked file, the fingerprint that it had when it was last seen. */
  readonly #ticks = new SvelteMap<string, string>();
  /** Files that an action was refused over, until they are looked at. */
  readonly #refused = new SvelteSet<string>();
  #loading: Promise<void> = Promise.resolve();
  #isQueued = false;

  constructor(readonly root: string) {}

  // Not `$derived`, which would stop following once the component that made this is gone.
  get files(): ChangedFile[] {
    return this.value?.files ?? [];
  }

  get ticked(): ChangedFile[] {
    return this.files.filter(this.isTicked);
  }

  get holdsWork(): boolean {
    return this.isBusy || this.message !== '' || this.#ticks.size > 0;
  }

  /** One reading at a time, and one more for everything that asked meanwhile. */
  reload = (): Promise<void> => {
    if (this.#isQueued) return this.#loading;
    this.#isQueued = true;
    this.#loading = this.#loading.then(async () => {
      this.#isQueued = false;
      try {
        [this.value, this.error] = [await changes(this.root), undefined];
        this.#forgetWhatIsGone();
      } catch (error) {
        [this.value, this.error] = [undefined, messageOf(error)];
      }
    });
    return this.#loading;
  };

  retry = (): void => void this.reload();

  isTicked = ({ path }: ChangedFile): boolean => this.#ticks.has(path);

  hasChanged({ path, fingerprint }: ChangedFile): boolean {
    return this.#refused.has(path) || (this.#ticks.get(path) ?? fingerprint) !== fingerprint;
  }

  tick(files: readonly ChangedFile[], isOn: boolean): void {
    for (const { path, fingerprint, can_commit } of files) {
      if (!isOn) this.#untick(path);
      else if (can_commit && !this.#ticks.has(path)) this.#ticks.set(path, fingerprint);
    }
  }

  /** The user has opened this version of the file's diff, so a tick now stands for it. */
  see(path: string, fingerprint: string): void {
    this.#refused.delete(path);
    if (this.#ticks.has(path)) this.#ticks.set(path, fingerprint);
  }

  selection(files: readonly ChangedFile[]): Selection {
    return {
      position: this.value?.position ?? '',
      files: files.map(({ path }) => ({ path, fingerprint: this.#ticks.get(path) ?? '' })),
    };
  }

  /** Runs an action, shows the list as it is afterwards, and only then says how it went. */
  async act(failure: string, action: () => Promise<Outcome | undefined>): Promise<void> {
    if (this.isBusy) return;
    [this.isBusy, this.outcome] = [true, undefined];
    let isStale = false;
    const outcome = await action().catch((error): Outcome => {
      isStale = hasCode(error, 'STALE_PREVIEW');
      return {
        tone: 'bad',
        title: isStale ? t('changes-stale') : failure,
        detail: messageOf(error),
      };
    });
    await this.reload();
    // The refusal has named them, so the next attempt is made knowingly.
    for (const file of isStale ? this.ticked.filter((it) => this.hasChanged(it)) : []) {
      this.#ticks.set(file.path, file.fingerprint);
      this.#refused.add(file.path);
    }
    [this.isBusy, this.outcome] = [false, outcome];
  }

  #untick(path: string): void {
    this.#ticks.delete(path);
    this.#refused.delete(path);
  }

  /** A file that goes and comes back has not been seen. */
  #forgetWhatIsGone(): void {
    const left = new SvelteSet(this.files.filter((it) => it.can_commit).map(({ path }) => path));
    for (const path of [...this.#ticks.keys()]) if (!left.has(path)) this.#untick(path);
    if (this.files.every(({ path }) => path !== this.shown)) this.shown = null;
  }
}
