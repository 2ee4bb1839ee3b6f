import { expect, test } from 'vitest';
import type { Finding } from '../src/api/types';
import { findingTree } from '../src/views/findings/groups';

function finding(rule: string, severity: Finding['severity'], kind: Finding['class']): Finding {
  return { rule, severity, class: kind, file: 'f', line: 1, clause: '', message: '', subject: '' };
}

const FINDINGS = [
  finding('old', 'fail', 'history'),
  finding('mild', 'warn', 'fixable'),
  ...Array.from({ length: 6 }, () => finding('many', 'fail', 'decision')),
  finding('many', 'fail', 'history'),
];

function outline(toggled: Record<string, boolean>): string[] {
  const items = findingTree(FINDINGS, new Map(Object.entries(toggled)));
  expect(new Set(items.map(({ key }) => key)).size).toBe(items.length);
  return items.map((item) => {
    if (item.type === 'finding') return '-';
    return `${item.type === 'group' ? item.first.rule : 'history'} ${item.count}`;
  });
}

test('failures lead, and long groups and history start folded', () => {
  expect(outline({})).toEqual(['many 6', 'mild 1', '-', 'history 2']);
});

test("the user's folds win", () => {
  const toggled = { history: true, 'mild fixable warn': false, 'many decision fail': true };
  expect(outline(toggled)).toEqual([
    'many 6',
    ...'------',
    'mild 1',
    'history 2',
    'old 1',
    'many 1',
  ]);
});
