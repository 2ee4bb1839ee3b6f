import { describe, expect, test } from 'vitest';
import { contrast, isColour, isLight } from '../src/lib/colour';
import { faintTokens, readable, TOKENS, type Palette } from '../src/lib/theme';

const THEMES = Object.values(
  import.meta.glob<{ slug: string; order: number; tokens: Palette }>('../../themes/*.json', {
    eager: true,
    import: 'default',
  }),
).sort((one, other) => one.order - other.order);
const paletteOf = (slug: string) => THEMES.find((theme) => theme.slug === slug)!.tokens;

test('contrast follows the WCAG formula', () => {
  expect(contrast('#000000', '#ffffff')).toBeCloseTo(21);
  expect(contrast('#777777', '#ffffff')).toBeCloseTo(4.48, 2);
});

test("SAIPENVIEW's sixteen slugs are there, in its order, and three are light", () => {
  expect(THEMES.map(({ slug }) => slug).join(' ')).toBe(
    'golden claudecode antigravity klite freebuff codenomad fpdefault goldenvintage ' +
      'goldendefault vintagedark vintageclassic oled dracula nord solarized custom',
  );
  const light = THEMES.filter(({ tokens }) => isLight(tokens.background));
  expect(light.map(({ slug }) => slug)).toEqual(['fpdefault', 'goldenvintage', 'vintageclassic']);
});

describe.each(THEMES)('$slug', ({ tokens }) => {
  test('has every token, and text meets WCAG AA on every ground that it is drawn on', () => {
    expect(TOKENS.filter((token) => !isColour(tokens[token]))).toEqual([]);
    expect(faintTokens(tokens)).toEqual([]);
    expect(readable(tokens)).toEqual(tokens);
  });
});

test('faint text is found on any of its grounds, and shaded no further than needed', () => {
  const light = { ...paletteOf('vintageclassic'), borderHighlight: '#ffffff' };
  expect(faintTokens(light)).toEqual(['borderHighlight']);
  expect(faintTokens(readable(light))).toEqual([]);
  expect(contrast(readable(light).borderHighlight, light.selection)).toBeLessThan(5);

  const dark = { ...paletteOf('oled'), selection: '#555555', textMuted: '#333333' };
  expect(faintTokens(dark)).toEqual(expect.arrayContaining(['dangerText', 'textMuted']));
  expect(faintTokens(dark)).not.toContain('textSecondary');
  expect(faintTokens(readable(dark))).toEqual([]);
});
