import { describe, expect, test } from 'vitest';
import { DEFAULT_THEME, paletteOf, THEMES, TOKENS, type Token } from '../src/lib/theme';

function luminance(colour: string): number {
  const linear = (at: number) => {
    const value = parseInt(colour.slice(at, at + 2), 16) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  };
  return 0.2126 * linear(1) + 0.7152 * linear(3) + 0.0722 * linear(5);
}

function contrast(one: string, other: string): number {
  const [a, b] = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(a / b, b / a);
}

const BRIGHT: Token[] = [
  ...(['textPrimary', 'borderHighlight', 'goldStar', 'success', 'warning', 'dangerText'] as const),
  ...TOKENS.filter((token) => token.startsWith('phase-')),
];
const QUIET: Token[] = ['textSecondary', 'textMuted'];
const DARK: Token[] = ['background', 'backgroundSoft', 'surfaceSoft', 'compareBack'];
// On these the style sheet replaces quiet text with primary text.
const LIGHT: Token[] = ['surface', 'surfaceRaised', 'selection', 'accentTealDeep'];

test('contrast follows the WCAG formula', () => {
  expect(contrast('#000000', '#ffffff')).toBeCloseTo(21);
  expect(contrast('#777777', '#ffffff')).toBeCloseTo(4.48, 2);
});

test('the default theme is there', () => {
  expect(THEMES.map((theme) => theme.slug)).toContain(DEFAULT_THEME);
});

describe.each(THEMES)('$slug', (theme) => {
  test('text meets WCAG AA on every ground that it is drawn on', () => {
    const palette = paletteOf(theme);
    const failing = (texts: Token[], grounds: Token[]) =>
      texts.flatMap((text) =>
        grounds
          .filter((ground) => contrast(palette[text], palette[ground]) < 4.5)
          .map((ground) => `${text} on ${ground}`),
      );
    expect([...failing(BRIGHT, [...DARK, ...LIGHT]), ...failing(QUIET, DARK)]).toEqual([]);
  });

  test('is rejected with a token missing or malformed', () => {
    const tokens = { ...theme.tokens, selection: undefined, danger: 'red' };
    expect(() => paletteOf({ ...theme, tokens })).toThrow('danger, selection');
  });
});
