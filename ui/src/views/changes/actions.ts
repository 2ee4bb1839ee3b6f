import * as api from '../../api/changes';
import type { ChangedFile, WayBack } from '../../api/types';
import { t } from '../../lib/strings';
import type { Review } from './review.svelte';

/** What is asked before an action. It is bound to the files as they were when it was asked. */
export interface Question {
  name: 'commit' | 'revert' | 'delete';
  title: string;
  verb: string;
  groups: { text: string; paths: string[]; isGrave?: boolean }[];
  run: () => Promise<void>;
}

type Ask = (question: Question) => void;

const paths = (files: readonly ChangedFile[]) => files.map(({ path }) => path);

export function commit(review: Review, ask: Ask): void {
  const { ticked, message, root } = review;
  const selection = review.selection(ticked);
  const run = () =>
    review.act(t('changes-commit-failed'), async () => {
      const { id, added_by_hooks, warning } = await api.commitChanges(root, selection, message);
      review.tick(ticked, false);
      if (review.message === message) review.message = '';
      const added = t('changes-hook-added', { files: added_by_hooks.join(', ') });
      const detail = [added_by_hooks.length > 0 && added, warning].filter(Boolean).join('\n');
      const title = t('changes-committed', { count: ticked.length, id: id.slice(0, 7) });
      return { tone: detail ? 'warn' : 'good', title, detail };
    });
  const secret = paths(ticked.filter((file) => file.has_secret));
  if (secret.length === 0) return void run();
  const groups = [{ text: t('changes-secret-warning'), paths: secret, isGrave: true }];
  const [title, verb] = [t('changes-secret-question'), t('changes-commit-anyway')];
  ask({ name: 'commit', title, verb, groups, run });
}

export function revert(review: Review, ask: Ask): void {
  const files = review.ticked.filter((file) => file.can_revert);
  const [selection, count] = [review.selection(files), files.length];
  const isNew = ({ kind }: ChangedFile) => kind === 'added' || kind === 'renamed';
  const restored = files.filter(({ kind }) => kind !== 'added');
  ask({
    name: 'revert',
    title: t('changes-revert-question', { count }),
    verb: t('changes-revert'),
    groups: [
      { text: t('changes-revert-loses'), paths: restored.map((it) => it.renamed_from ?? it.path) },
      { text: t('changes-revert-unstages'), paths: paths(files.filter(isNew)) },
    ],
    run: () =>
      review.act(t('changes-revert-failed'), async () => {
        await api.revertChanges(review.root, selection);
        review.tick(files, false);
        return { tone: 'good', title: t('changes-reverted', { count }) };
      }),
  });
}

export function deleteUntracked(review: Review, ask: Ask): void {
  const files = review.ticked.filter((file) => file.can_delete);
  const [selection, count] = [review.selection(files), files.length];
  const run = () =>
    review.act(t('changes-delete-failed'), async () => {
      await api.deleteUntracked(review.root, selection);
      return { tone: 'good', title: t('changes-deleted', { count }) };
    });
  const askAbout = (lost: string[]) => {
    const kept = paths(files).filter((path) => !lost.includes(path));
    const groups = [
      { text: t('changes-delete-for-good'), paths: lost, isGrave: true },
      { text: t('changes-delete-kept'), paths: kept },
    ];
    const [title, verb] = [t('changes-delete-question', { count }), t('changes-delete-verb')];
    ask({ name: 'delete', title, verb, groups, run });
    return undefined;
  };
  void review.act(t('changes-delete-failed'), () =>
    api.tooLargeToKeep(review.root, selection).then(askAbout),
  );
}

export function undo(review: Review, { reference, file_count: count }: WayBack): void {
  const advice = t('changes-undo-failed', { reference });
  void review.act(advice, async () => {
    await api.undoDiscard(review.root, reference);
    return { tone: 'good', title: t('changes-undone', { count }) };
  });
}
