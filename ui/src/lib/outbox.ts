import type { OutboxCounts, SubAgentRow } from '../api/types';
import { t, translated } from './strings';

export const OUTBOX_STATUSES = ['ready', 'blocked', 'draft', 'stale', 'reviewed'] as const;

const LOOKS = translated(
  () =>
    [
      ['ready', { label: t('outbox-ready'), tone: 'good' }],
      ['blocked', { label: t('outbox-blocked'), tone: 'bad' }],
      ['draft', { label: t('outbox-draft'), tone: 'quiet' }],
      ['stale', { label: t('outbox-stale'), tone: 'warn' }],
      ['reviewed', { label: t('outbox-reviewed'), tone: 'faint' }],
    ] as const,
);

/** A status that the protocol does not know is shown as it was written. */
export function outboxStatus(status: string | null): { label: string; tone: string } {
  return (
    LOOKS.find(([name]) => name === status)?.[1] ?? {
      label: status || t('outbox-no-status'),
      tone: 'warn',
    }
  );
}

export function totalOutbox(subs: readonly SubAgentRow[]): OutboxCounts {
  const total = { ready: 0, blocked: 0, draft: 0, stale: 0, reviewed: 0 };
  for (const { outbox } of subs) {
    for (const status of OUTBOX_STATUSES) total[status] += outbox[status];
  }
  return total;
}
