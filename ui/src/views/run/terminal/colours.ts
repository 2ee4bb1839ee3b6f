import type { ITheme } from '@xterm/xterm';
import type { Token } from '../../../lib/theme';

const COLOURS = {
  background: 'compareBack',
  foreground: 'textPrimary',
  cursor: 'borderHighlight',
  cursorAccent: 'compareBack',
  selectionBackground: 'borderHighlight',
  selectionForeground: 'background',
  black: 'borderDark',
  red: 'dangerText',
  green: 'success',
  yellow: 'warning',
  blue: 'phase-plan',
  magenta: 'phase-translate',
  cyan: 'phase-scout',
  white: 'textPrimary',
  brightBlack: 'textMuted',
  brightRed: 'dangerText',
  brightGreen: 'phase-clean',
  brightYellow: 'borderHighlight',
  brightBlue: 'phase-validate',
  brightMagenta: 'phase-translate',
  brightCyan: 'phase-scout',
  brightWhite: 'textPrimary',
} satisfies Partial<Record<keyof ITheme, Token>>;

/** The terminal's colours and font, from the theme that is applied. */
export function themedLook(): { theme: ITheme; fontFamily: string } {
  const style = getComputedStyle(document.documentElement);
  const valueOf = (token: string) => style.getPropertyValue(`--${token}`);
  const colours = Object.entries(COLOURS).map(([name, token]) => [name, valueOf(token)] as const);
  return { theme: Object.fromEntries(colours), fontFamily: valueOf('mono') };
}
