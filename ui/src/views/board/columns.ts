import type { Section, TicketDefect, TicketView } from '../../api/types';
import { t } from '../../lib/strings';

export type Card = TicketView & { key: string };

export const COLUMNS: Record<Section, { label: string; tone: string }> = {
  TODO: { label: t('column-todo'), tone: 'teal' },
  DOING: { label: t('column-doing'), tone: 'gold' },
  BLOCKED: { label: t('column-blocked'), tone: 'bad' },
  DONE: { label: t('column-done'), tone: 'good' },
};

export const SECTIONS = Object.keys(COLUMNS) as Section[];

export const DEFECTS: Record<TicketDefect, string> = {
  shape: t('defect-shape'),
  merged: t('defect-merged'),
  section: t('defect-section'),
  duplicate: t('defect-duplicate'),
};

export function fieldOf(ticket: TicketView, name: string): string | undefined {
  return ticket.fields.find(([key]) => key === name)?.[1];
}
