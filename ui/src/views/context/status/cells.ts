import type { ContextCell } from '../../../api/types';
import type { IconName } from '../../../components/icons';
import { t, translated } from '../../../lib/strings';

interface Look {
  label: string;
  icon: IconName;
  tone: 'good' | 'warn' | 'bad' | 'quiet' | 'faint';
}

/** Each has a shape of its own, so that none is told by colour alone. */
export const CELLS: Record<ContextCell, Look> = translated(() => ({
  current: { label: t('context-current'), icon: 'check', tone: 'good' },
  stale: { label: t('context-stale'), icon: 'refresh', tone: 'warn' },
  not_loaded: { label: t('context-not-loaded'), icon: 'hide', tone: 'bad' },
  old_prefix: { label: t('context-old-prefix'), icon: 'clock', tone: 'warn' },
  orphaned: { label: t('context-orphaned'), icon: 'alert', tone: 'bad' },
  unreadable: { label: t('context-unreadable'), icon: 'blocked', tone: 'bad' },
  not_injected: { label: t('context-not-injected'), icon: 'file', tone: 'quiet' },
  not_found: { label: t('context-no-file'), icon: 'minus', tone: 'faint' },
}));
