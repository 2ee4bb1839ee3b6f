// Combinations that the user chooses, spelled as the shell reads them: `ctrl+alt+comma`.

import { isModifier, type Keystroke } from './keys';

const MODIFIERS = ['ctrl', 'alt', 'shift', 'super'];
// prettier-ignore
const OTHER_NAMES: Partial<Record<string, string>> = {
  control: 'ctrl', option: 'alt', win: 'super', windows: 'super', cmd: 'super', command: 'super',
  esc: 'escape', ',': 'comma', '.': 'period', '/': 'slash', ';': 'semicolon', "'": 'quote',
  '[': 'bracketleft', ']': 'bracketright', '\\': 'backslash', '-': 'minus', '=': 'equal',
  '`': 'backquote',
};

const shortName = (name: string) =>
  OTHER_NAMES[name] ?? name.replace(/^(key|digit)(?=.$)|^arrow/, '');

/**
 * Null while only modifiers are down. A key is named by its place, whatever the layout types there.
 * A Latin letter is the exception, because that is how systems register it on AZERTY or QWERTZ.
 */
export function hotkeyOf(event: Keystroke): string | null {
  if (!event.code || isModifier(event)) return null;
  const key = shortName((/^[a-z]$/i.test(event.key) ? event.key : event.code).toLowerCase());
  const held = [event.ctrlKey, event.altKey, event.shiftKey, event.metaKey];
  return [...MODIFIERS.filter((_, index) => held[index]), key].join('+');
}

/** The spelling that `hotkeyOf` gives. Null unless it has one key, and one that types nothing. */
export function normalHotkey(text: string): string | null {
  const names = text.split('+').map((name) => shortName(name.trim().toLowerCase()));
  const modifiers = MODIFIERS.filter((modifier) => names.includes(modifier));
  const [key, ...others] = names.filter((name) => !MODIFIERS.includes(name));
  if (!key || others.length > 0) return null;
  const types = modifiers.every((modifier) => modifier === 'shift') && !/^f\d+$/.test(key);
  return types ? null : [...modifiers, key].join('+');
}

export function isHotkey(event: Keystroke, keys: string): boolean {
  const pressed = hotkeyOf(event);
  return pressed !== null && pressed === normalHotkey(keys);
}
