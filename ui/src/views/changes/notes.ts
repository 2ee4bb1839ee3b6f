import type { ChangeDiff, ChangedFile, DiffSide } from '../../api/types';
import { t } from '../../lib/strings';

/** What is true of a change and cannot be seen in its lines. */
export function notesOn(
  file: Partial<ChangedFile> & { path: string },
  { old, new: now, is_from_index }: ChangeDiff,
): string[] {
  const isPlain = (side: DiffSide) => side.kind === 'text' || side.kind === 'absent';
  const notes = [
    file.renamed_from && t('changes-note-renamed', { path: file.renamed_from }),
    file.kind === 'conflicted' && t('changes-note-conflict'),
    is_from_index
      ? now.kind === 'absent'
        ? t('changes-note-stays-on-disk')
        : t('changes-note-from-index')
      : file.staging === 'partly' && t('changes-note-partly'),
  ];
  if (file.path.endsWith('/')) return [t('changes-note-nested')];
  if (now.kind === 'repository' && !file.can_commit) return [t('changes-note-inner-work')];
  if (!isPlain(old) || !isPlain(now)) {
    if (old.kind !== 'absent') notes.push(t('changes-note-was', { what: describe(old) }));
    if (now.kind !== 'absent') notes.push(t('changes-note-now', { what: describe(now) }));
  }
  const [before, after] = [traits(old), traits(now)];
  if (old.kind !== 'absent') {
    before.forEach((trait, index) => {
      const other = after[index];
      if (other && trait !== other) notes.push(t('changes-note-from-to', { trait, other }));
    });
  } else if (now.kind === 'text') {
    const usual = [t('changes-not-executable'), 'UTF-8', 'LF', t('changes-final-newline')];
    notes.push(after.filter((trait) => !usual.includes(trait)).join(', '));
  }
  return notes.filter((note) => typeof note === 'string' && note !== '') as string[];
}

function traits(side: DiffSide): string[] {
  if (side.kind !== 'text' && side.kind !== 'binary') return [];
  const mode = side.is_executable ? t('changes-executable') : t('changes-not-executable');
  if (side.kind === 'binary') return [mode];
  const end = side.lacks_final_newline ? t('changes-no-final-newline') : t('changes-final-newline');
  return [mode, side.encoding, side.has_crlf ? 'CRLF' : 'LF', end];
}

function describe(side: Exclude<DiffSide, { kind: 'absent' }>): string {
  switch (side.kind) {
    case 'text':
      return t('changes-side-text');
    case 'binary':
      return t('changes-side-binary', { size: side.size });
    case 'too_large':
      return t('changes-side-large', { size: side.size });
    case 'link':
      return t('changes-side-link');
    case 'repository':
      return t('changes-side-submodule', { commit: side.commit.slice(0, 7) });
    case 'unreadable':
      return t('changes-side-unreadable', { cause: side.cause });
  }
}
