import { repair, undoRepair } from '../../api/repair';
import type { Finding, FindingKey, RepairOptions, RepairRequest } from '../../api/types';
import { t } from '../../lib/strings';

/** Something that can be previewed and then written. */
export type Change = RepairRequest | { kind: 'undo' };

/** What the repair dialog is opened for. A question becomes a change once it is answered. */
export type Task =
  | Change
  | {
      kind: 'ask';
      finding: FindingKey;
      /** Set if it follows another decision: the way taken there, or blank for another rule. */
      after?: string;
    };

export const keyOf = ({ rule, file, subject, line }: Finding): FindingKey => ({
  rule,
  file,
  subject,
  line,
});

export const send = (root: string, change: Change, options: RepairOptions) =>
  change.kind === 'undo' ? undoRepair(root, options) : repair(root, change, options);

export function titleOf(task: Task): string {
  if (task.kind === 'undo') return t('repair-title-undo');
  if (task.kind === 'ask') return t('repair-title-decide', { rule: task.finding.rule });
  if (task.kind === 'rule') return t('repair-title-fix', { rule: task.rule });
  return 'finding' in task ? t('repair-title-fix', { rule: task.finding.rule }) : t('repair-all');
}
