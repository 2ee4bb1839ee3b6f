import { expect, test } from 'vitest';
import { hotkeyOf, isHotkey, normalHotkey } from '../src/lib/hotkey';

const press = (code: string, key: string, held = '') => ({
  code,
  key,
  ctrlKey: held.includes('c'),
  altKey: held.includes('a'),
  shiftKey: held.includes('s'),
  metaKey: held.includes('m'),
});

test.each([
  [press('KeyX', 'ч', 'ca'), 'ctrl+alt+x'],
  [press('KeyQ', '@', 'ca'), 'ctrl+alt+q'],
  [press('KeyQ', 'A', 'cs'), 'ctrl+shift+a'],
  [press('Comma', 'б', 'c'), 'ctrl+comma'],
  [press('Digit1', '!', 'sm'), 'shift+super+1'],
  [press('ArrowLeft', 'ArrowLeft', 'a'), 'alt+left'],
  [press('F15', 'F15'), 'f15'],
  [press('ControlLeft', 'Control', 'c'), null],
])('%o is recorded as %s', (event, expected) => {
  expect(hotkeyOf(event)).toBe(expected);
});

test('any spelling fires on the whole combination and on nothing else', () => {
  expect(isHotkey(press('Comma', ',', 'cm'), 'Win + Control + ,')).toBe(true);
  expect(isHotkey(press('KeyQ', 'й', 'c'), 'ctrl+q')).toBe(true);
  expect(isHotkey(press('KeyQ', 'Q', 'cs'), 'ctrl+q')).toBe(false);
  expect(isHotkey(press('ControlLeft', 'Control', 'c'), 'ctrl')).toBe(false);
});

test.each(['', 'ctrl', 'q', 'shift+q', 'ctrl+a+b'])('%o is no hotkey', (text) => {
  expect(normalHotkey(text)).toBeNull();
});
