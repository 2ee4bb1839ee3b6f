// What each operation is called, and what it asks of a person.

import type { Operation, ProjectDetail } from '../../api/types';
import { t } from '../../lib/strings';

export type Known = Pick<ProjectDetail, 'state' | 'next_phases'>;
export type Values = Partial<Record<string, string>>;

export interface Field {
  name: string;
  label: string;
  value: string;
  placeholder?: string;
  choices?: readonly string[];
}

export interface Form {
  hint?: string;
  fields: Field[];
  build: (values: Values) => Operation;
}

const PRIORITIES = ['P0', 'P1', 'P2', 'P3'];
const MODES = ['full', 'read-only', 'no-publish', 'manual-verify'];

export function titleOf(operation: Operation): string {
  const ticket = ('ticket' in operation && operation.ticket) || '';
  const titles: Record<Operation['op'], string> = {
    add: t('write-add'),
    request: t('write-request'),
    start: t('write-start', { ticket }),
    phase:
      operation.op === 'phase' && operation.phase
        ? t('write-to-phase', { phase: operation.phase })
        : t('write-phase'),
    checkpoint: t('write-checkpoint'),
    block: t('write-block', { ticket }),
    unblock: t('write-unblock', { ticket }),
    finish: t('write-finish', { ticket }),
    complete: t('write-complete', { ticket }),
    reopen: t('write-reopen', { ticket }),
    reorder: t('write-reorder', { ticket }),
    edit_state: t('write-state'),
    note: t('write-note'),
    record: t('write-record'),
    resume: t('write-resume'),
    collect: t('write-collect'),
    seal: t('write-seal'),
    recover: t('write-recover'),
    recover_by_engine: t('write-recover-by-engine'),
    resolve: t('write-resolve'),
  };
  return titles[operation.op];
}

/** Whether a move cannot be made without the person's own words. */
export function needsWords(operation: Operation): boolean {
  return withAnyWords(operation) !== operation;
}

/** For a dry run that asks whether the move itself is legal. */
export function withAnyWords(operation: Operation): Operation {
  const words = 'words';
  if (operation.op === 'block' || operation.op === 'unblock')
    return { ...operation, reason: words };
  if (operation.op === 'complete') return { ...operation, verification: words };
  return operation.op === 'resume' ? { ...operation, answer: words } : operation;
}

export function formOf(operation: Operation, known?: Known): Form {
  const stated = (key: string) => known?.state.find((field) => field.key === key)?.value ?? '';
  /** A form whose fields are the operation's own. */
  const direct = (hint: string | undefined, ...fields: Field[]): Form => ({
    hint,
    fields,
    build: (values) => ({ ...operation, ...values }),
  });
  switch (operation.op) {
    case 'add':
      return {
        fields: [
          { name: 'text', label: t('field-ticket'), value: operation.text },
          { name: 'verify', label: t('field-verify'), value: '', placeholder: t('verify-example') },
          { name: 'priority', label: t('field-priority'), value: 'P2', choices: PRIORITIES },
          { name: 'needs', label: t('field-needs'), value: '', placeholder: t('needs-example') },
        ],
        build: ({ needs = '', ...rest }) => ({
          ...operation,
          ...rest,
          needs: needs.toUpperCase().match(/[^\s,]+/g) ?? [],
        }),
      };
    case 'block':
      return direct(undefined, {
        name: 'reason',
        label: t('field-block'),
        value: operation.reason,
      });
    case 'unblock':
      return direct(undefined, { name: 'reason', label: t('field-unblock'), value: '' });
    case 'complete':
      return direct(t('hint-complete'), {
        name: 'verification',
        label: t('field-verified'),
        value: '',
      });
    case 'resume':
      return direct(t('hint-resume'), { name: 'answer', label: t('field-answer'), value: '' });
    case 'record':
      return direct(t('hint-record'), { name: 'text', label: t('field-did'), value: '' });
    case 'phase': {
      if (!known) return direct(undefined);
      const choices = known.next_phases;
      return direct(
        undefined,
        { name: 'phase', label: t('field-phase'), value: choices[0] ?? '', choices },
        { name: 'reason', label: t('field-why'), value: '' },
      );
    }
    case 'checkpoint':
      return {
        hint: t('hint-checkpoint'),
        fields: [
          { name: 'text', label: t('field-event'), value: '' },
          { name: 'kind', label: t('field-kind'), value: 'RUN', choices: ['RUN', 'DEC'] },
          { name: 'ticket', label: t('field-about'), value: '', placeholder: t('ticket-example') },
        ],
        build: ({ ticket = '', ...rest }) => ({
          ...operation,
          ...rest,
          ticket: ticket.trim().toUpperCase() || null,
        }),
      };
    case 'note':
      return {
        hint: t('hint-note'),
        fields: [{ name: 'text', label: t('field-note'), value: stated('human_note') }],
        build: ({ text = '' }) => ({ op: 'note', text: text.trim() || null }),
      };
    case 'edit_state': {
      const fields: Field[] = [
        { name: 'next_action', label: t('banner-next') },
        { name: 'task', label: t('fact-task') },
        { name: 'blocker', label: t('banner-blocker') },
        { name: 'agent', label: t('fact-agent') },
        { name: 'mode', label: t('fact-mode'), choices: MODES },
      ].map((field) => ({ ...field, value: stated(field.name) }));
      const build = (values: Values): Operation => ({
        op: 'edit_state',
        fields: fields
          .filter(({ name, value }) => values[name] !== value)
          .map(({ name }) => [name, values[name] ?? '']),
      });
      return { fields, build };
    }
    case 'start':
    case 'finish':
    case 'reopen':
    case 'reorder':
    case 'request':
    case 'collect':
    case 'seal':
    case 'recover':
    case 'recover_by_engine':
    case 'resolve':
      return direct(undefined);
  }
}
