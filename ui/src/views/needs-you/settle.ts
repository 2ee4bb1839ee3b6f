// The write that settles each kind of thing that waits for its owner.

import type { Attention, AttentionKind, Operation } from '../../api/types';
import { t } from '../../lib/strings';
import { writing } from '../../state/writing.svelte';

const SETTLERS: Record<AttentionKind, [label: string, (subject: string) => Operation]> = {
  wait: [t('settle-answer'), () => ({ op: 'resume', answer: '' })],
  blocked: [t('settle-answer'), () => ({ op: 'resume', answer: '' })],
  ticket: [t('settle-unblock'), (ticket) => ({ op: 'unblock', ticket, reason: '' })],
  outbox: [t('write-collect'), (sub_agent) => ({ op: 'collect', sub_agent })],
  journal: [t('write-recover'), () => ({ op: 'recover' })],
};

export function settleLabel({ kind }: Attention): string {
  return SETTLERS[kind][0];
}

export function settle(root: string, { kind, subject, text }: Attention): void {
  writing.startAsShown({ root, operation: SETTLERS[kind][1](subject ?? ''), about: text });
}
