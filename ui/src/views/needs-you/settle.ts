// What settles each kind of thing that waits for its owner.

import { markRunSeen } from '../../api/agents';
import type { Attention, AttentionKind, Operation } from '../../api/types';
import { t, translated } from '../../lib/strings';
import { notices } from '../../state/notices.svelte';
import { writing } from '../../state/writing.svelte';

type Write = [label: string, (subject: string) => Operation];

/** An agent's question has answers of its own, and a run that has ended is only dismissed. */
const WRITES: Record<AttentionKind, Write | null> = translated(() => ({
  wait: [t('settle-answer'), () => ({ op: 'resume', answer: '' })],
  blocked: [t('settle-answer'), () => ({ op: 'resume', answer: '' })],
  ticket: [t('settle-unblock'), (ticket) => ({ op: 'unblock', ticket, reason: '' })],
  outbox: [t('write-collect'), (sub_agent) => ({ op: 'collect', sub_agent })],
  journal: [t('write-recover'), () => ({ op: 'recover' })],
  permission: null,
  run: null,
}));

export function settleLabel({ kind }: Attention): string {
  return WRITES[kind]?.[0] ?? t('dismiss');
}

export function settle(root: string, matter: Attention & { run?: string }): void {
  const { kind, subject, text, run } = matter;
  const operation = WRITES[kind]?.[1](subject ?? '');
  if (operation) writing.startAsShown({ root, operation, about: text });
  else if (run) notices.attempt(markRunSeen(run));
}
