import { Text } from '@codemirror/state';
import { expect, test } from 'vitest';
import { difference, formatJson, locate, markdownBlocks } from '../src/views/files/text';

test('a difference spares both ends, and they never overlap', () => {
  expect(difference('one two six', 'one 2 six')).toEqual({ from: 4, to: 7, insert: '2' });
  expect(difference('aa', 'aaa')).toEqual({ from: 2, to: 2, insert: 'a' });
  expect(difference('aa', '')).toEqual({ from: 0, to: 2, insert: '' });
});

test('a line of the saved file is found in the edited text', () => {
  const [saved, edited] = [Text.of(['a', 'b', 'c']), Text.of(['new', 'a', 'B', 'c'])];
  expect([1, 2, 3, 9].map((line) => locate(saved, edited, line))).toEqual([2, 2, 4, 4]);
});

test('formatting JSON changes only the space between tokens', () => {
  const value = { a: [1, {}, []], 'b, "c": ': '{ \\' };
  expect(formatJson(JSON.stringify(value, null, 7))).toBe(JSON.stringify(value, null, 2));
  expect(formatJson('{"a":1.0,"a":1e999}')).toBe('{\n  "a": 1.0,\n  "a": 1e999\n}');
  expect(() => formatJson('{a}')).toThrow();
});

test('Markdown is cut between paragraphs, and a fence that must be cut is opened again', () => {
  const prose = Array.from({ length: 250 }, (_, index) => (index % 2 ? '' : 'words'));
  const lengths = (lines: string[]) => markdownBlocks(lines).map((it) => it.split('\n').length);
  expect(lengths(prose)).toEqual([100, 100, 50]);
  expect(lengths(['```', ...prose, '```'])).toEqual([252]);
  expect(markdownBlocks(['~~~', ...Array<string>(1000).fill('x'), '~~~'])[1]).toBe('~~~\nx\n~~~');
});
