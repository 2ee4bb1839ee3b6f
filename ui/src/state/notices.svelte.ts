import { dismissNotice } from '../api/commands';
import type { Notice, NoticeKind } from '../api/types';
import { messageOf } from '../lib/errors';
import { t, translated } from '../lib/strings';

const TITLES: Record<NoticeKind, string> = translated(() => ({
  settings: t('notice-settings'),
  no_tray: t('notice-no-tray'),
  open_failed: t('notice-open-failed'),
  theme: t('notice-theme'),
  index: t('notice-index'),
  runs: t('notice-runs'),
}));

/** The backend's notices and the window's own errors. Each stays until it is dismissed. */
class Notices {
  fromBackend: Notice[] = $state.raw([]);
  #own: { title: string; detail: string }[] = $state.raw([]);

  readonly all = $derived([
    ...this.fromBackend.map(({ id, kind, detail }) => ({
      key: id,
      title: TITLES[kind],
      detail,
      dismiss: () => this.attempt(dismissNotice(id)),
    })),
    ...this.#own.map((notice) => ({
      ...notice,
      key: notice.detail,
      dismiss: () => (this.#own = this.#own.filter((other) => other !== notice)),
    })),
  ]);

  report = (error: unknown): void => this.#show(t('notice-error'), messageOf(error));

  /** For what a successful write left alone. */
  inform = (detail: string): void => this.#show(t('notice-note'), detail);

  #show(title: string, detail: string): void {
    if (this.#own.every((other) => other.detail !== detail))
      this.#own = [...this.#own, { title, detail }];
  }

  /** Reports a failure of work that nobody waits for. */
  attempt(work: Promise<unknown>): void {
    work.catch(this.report);
  }
}

export const notices = new Notices();
