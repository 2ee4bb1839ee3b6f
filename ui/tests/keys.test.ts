import { expect, test } from 'vitest';
import { chordOf, walk } from '../src/lib/keys';
import { matchRange } from '../src/lib/match';
import { rank } from '../src/views/palette/ranking';

const PLAIN = { ctrlKey: false, metaKey: false, altKey: false, shiftKey: false };

test.each([
  [{ key: 'k', code: 'KeyK', metaKey: true }, 'ctrl+k'],
  [{ key: 'л', code: 'KeyK', ctrlKey: true }, 'ctrl+k'],
  [{ key: 'f', code: 'KeyY', ctrlKey: true }, 'ctrl+f'],
  [{ key: '+', code: 'Equal', ctrlKey: true, shiftKey: true }, 'ctrl++'],
  [{ key: 'F3', code: 'F3', shiftKey: true }, 'shift+f3'],
])('%o is %s', (stroke, chord) => {
  expect(chordOf({ ...PLAIN, ...stroke })).toBe(chord);
});

test.each([
  ['arrowdown', -1, 0],
  ['arrowdown', 9, 9],
  ['arrowup', 0, 0],
  ['pagedown', 1, 6],
  ['pageup', 3, 0],
  ['end', 3, 9],
  ['home', 3, 0],
  ['f3', 9, 0],
  ['shift+f3', 0, 9],
  ['a', 3, null],
])('%s from %i of ten leads to %s', (chord, from, to) => {
  expect(walk(chord, from, 10)).toBe(to);
  expect(walk(chord, -1, 0)).toBeNull();
});

test('a match is literal and in any case', () => {
  expect(matchRange('İ C++ (old)', 'c++ (')).toEqual([2, 7]);
  expect(matchRange('abc', '.')).toEqual([0, 0]);
});

test('the palette puts a label that starts with the text first', () => {
  const choices = [
    { label: 'wiki', detail: '/shop/wiki' },
    { label: 'Bakery shop' },
    { label: 'maps' },
    { label: 'Shopping' },
  ];
  const labels = (text: string) => rank(choices, text).map(({ label }) => label);
  expect(labels('shop')).toEqual(['Shopping', 'Bakery shop', 'wiki']);
  expect(rank([{ label: 'Sort: A to Z' }, { label: 'Sort: Z to A' }], 'z to a')[0]?.label).toBe(
    'Sort: Z to A',
  );
  expect(labels('shop bak')).toEqual(['Bakery shop']);
});
