import { expect, test } from 'vitest';
import { diffLines } from '../src/views/repair/diff';

const shown = (diff: string) => diffLines(diff).map((it) => `${it.kind} ${it.parts.join('¦')}`);

test('a changed line marks the part that differs, in whole characters', () => {
  expect(shown('--- a/x\n+++ b/x\n@@ -1,2 +1,2 @@\n a\n-- [🚀] b\n+- [🚁] b\n')).toEqual([
    'remark @@ -1,2 +1,2 @@¦¦',
    'same a¦¦',
    'removed - [¦🚀¦] b',
    'added - [¦🚁¦] b',
  ]);
});

test('a removed fence is not taken for a file name, and unpaired lines stay whole', () => {
  expect(shown('--- a/x\n+++ b/x\n# saved as UTF-8\n----\n+a\n+b\n')).toEqual([
    'remark saved as UTF-8¦¦',
    'removed ---¦¦',
    'added a¦¦',
    'added b¦¦',
  ]);
});
