import { expect, test } from 'vitest';
import { RootSet } from '../src/lib/root-set';

test('a Windows path is found in any spelling, and another only in its own', () => {
  const roots = new RootSet(['c:/work/shop/', 'C:\\work\\SHOP', '\\\\?\\UNC\\nas\\a', '/work/b']);
  const asked = ['C:\\Work\\Shop', '\\\\?\\C:\\Work\\Shop', '\\\\NAS\\A', '/work/b'];
  expect(asked.filter((root) => !roots.has(root))).toEqual([]);
  expect(['D:\\Work\\Shop', '/work/B'].filter((root) => roots.has(root))).toEqual([]);
  expect(roots.size).toBe(3);
});
