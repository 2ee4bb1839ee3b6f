import type { Finding } from '../../api/types';
import { groupBy, keyed } from '../../lib/collections';

export type TreeItem = { key: string; level: number } & (
  | { type: 'history'; count: number; open: boolean }
  | { type: 'group'; first: Finding; count: number; open: boolean }
  | { type: 'finding'; finding: Finding }
);

const OPEN_UNASKED = 5;

export function actionableFirst(findings: readonly Finding[]): Finding[] {
  const rank = (it: Finding) => 2 * Number(it.class === 'history') + Number(it.severity === 'warn');
  return findings.toSorted((a, b) => rank(a) - rank(b));
}

/** The visible part of the tree: groups that can be acted on, then history behind one fold. */
export function findingTree(
  findings: readonly Finding[],
  toggled: ReadonlyMap<string, boolean>,
): TreeItem[] {
  const branches = (some: Finding[], level: number) =>
    [...groupBy(some, (it) => `${it.rule} ${it.class} ${it.severity}`)].flatMap(([key, group]) => {
      const open = toggled.get(key) ?? (level === 1 && group.length <= OPEN_UNASKED);
      const head: TreeItem = {
        type: 'group',
        key,
        level,
        first: group[0]!,
        count: group.length,
        open,
      };
      const leaves = keyed(open ? group : [], (it) => `${key} ${it.file} ${it.subject}`).map(
        (finding): TreeItem => ({ type: 'finding', key: finding.key, level: level + 1, finding }),
      );
      return [head, ...leaves];
    });

  const sorted = actionableFirst(findings);
  const history = sorted.filter((it) => it.class === 'history');
  const items = branches(sorted.slice(0, sorted.length - history.length), 1);
  if (history.length === 0) return items;
  const open = toggled.get('history') ?? false;
  const fold: TreeItem = { type: 'history', key: 'history', level: 1, count: history.length, open };
  return items.concat(fold, open ? branches(history, 2) : []);
}
