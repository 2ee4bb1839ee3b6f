import type { ChangeKind, Staging } from '../../api/types';
import { t, translated } from '../../lib/strings';

/** The letters are git's own. */
export const KINDS: Record<ChangeKind, { letter: string; tone: string; label: string }> =
  translated(() => ({
    conflicted: { letter: 'U', tone: 'bad', label: t('changes-kind-conflicted') },
    added: { letter: 'A', tone: 'good', label: t('changes-kind-added') },
    modified: { letter: 'M', tone: 'warn', label: t('changes-kind-modified') },
    deleted: { letter: 'D', tone: 'bad', label: t('changes-kind-deleted') },
    renamed: { letter: 'R', tone: 'teal', label: t('changes-kind-renamed') },
    untracked: { letter: '?', tone: 'good', label: t('changes-kind-untracked') },
  }));

export const STAGING: Record<Staging, string | null> = translated(() => ({
  unstaged: null,
  staged: t('changes-staged'),
  partly: t('changes-partly-staged'),
}));
