import type { Section, TicketDefect, TicketView } from '../../api/types';
import type { IconName } from '../../components/icons';
import { t, translated } from '../../lib/strings';

interface Column {
  label: string;
  tone: string;
  icon: IconName;
  /** The key that moves a card here. */
  key: string;
}

export const COLUMNS: Record<Section, Column> = translated(() => ({
  TODO: { label: t('column-todo'), tone: 'teal', icon: 'refresh', key: 't' },
  DOING: { label: t('column-doing'), tone: 'gold', icon: 'arrow', key: 's' },
  BLOCKED: { label: t('column-blocked'), tone: 'bad', icon: 'blocked', key: 'b' },
  DONE: { label: t('column-done'), tone: 'good', icon: 'check', key: 'd' },
}));

export const SECTIONS = Object.keys(COLUMNS) as Section[];

export const DEFECTS: Record<TicketDefect, string> = translated(() => ({
  shape: t('defect-shape'),
  merged: t('defect-merged'),
  section: t('defect-section'),
  duplicate: t('defect-duplicate'),
}));

export function fieldOf(ticket: TicketView, name: string): string | undefined {
  return ticket.fields.find(([key]) => key === name)?.[1];
}
