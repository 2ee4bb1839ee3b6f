import { dismissNotice } from '../api/commands';
import type { Notice, NoticeKind } from '../api/types';
import { messageOf } from '../lib/errors';
import { t } from '../lib/strings';

const TITLES: Record<NoticeKind, string> = {
  settings: t('notice-settings'),
  no_tray: t('notice-no-tray'),
  open_failed: t('notice-open-failed'),
};

/** The backend's notices and the window's own errors. Each stays until it is dismissed. */
class Notices {
  fromBackend: Notice[] = $state.raw([]);
  #errors: string[] = $state.raw([]);

  readonly all = $derived([
    ...this.fromBackend.map(({ id, kind, detail }) => ({
      key: id,
      title: TITLES[kind],
      detail,
      dismiss: () => this.attempt(dismissNotice(id)),
    })),
    ...this.#errors.map((detail) => ({
      key: detail,
      title: t('notice-error'),
      detail,
      dismiss: () => (this.#errors = this.#errors.filter((other) => other !== detail)),
    })),
  ]);

  report = (error: unknown): void => {
    const detail = messageOf(error);
    if (!this.#errors.includes(detail)) this.#errors = [...this.#errors, detail];
  };

  /** Reports a failure of work that nobody waits for. */
  attempt(work: Promise<unknown>): void {
    work.catch(this.report);
  }
}

export const notices = new Notices();
