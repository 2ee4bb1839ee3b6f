import { expect, test } from 'vitest';
import { requestLines } from '../src/views/run/request';

const kinds = (detail: string) => requestLines(detail).map(({ kind }) => kind);

test('a diff is told apart, also where a changed line looks like a header', () => {
  const diff = '--- a.md\n+++ a.md\n@@ -1,2 +1,2 @@\n same\n--- x\n+++ x\n-rf after';
  expect(kinds(diff)).toEqual(['file', 'hunk', 'plain', 'removed', 'added', 'plain']);
});

test('a command keeps every line, and none is coloured', () => {
  expect(kinds('rm \\\n-rf x\n--- a\n+++ b')).toEqual(['plain', 'plain', 'plain', 'plain']);
});
