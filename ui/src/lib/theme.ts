// prettier-ignore
export const TOKENS = [
  'background', 'backgroundSoft', 'surface', 'surfaceRaised', 'surfaceAlt', 'surfaceSoft',
  'borderDark', 'borderHighlight', 'borderMuted', 'textPrimary', 'textSecondary', 'textMuted',
  'accentTeal', 'accentTealDeep', 'success', 'warning', 'danger', 'dangerText', 'selection',
  'compareBack', 'goldStar', 'phase-init', 'phase-plan', 'phase-scout', 'phase-hunt', 'phase-add',
  'phase-clean', 'phase-translate', 'phase-validate',
] as const;

export type Token = (typeof TOKENS)[number];
export type Palette = Record<Token, string>;

export const DEFAULT_THEME = 'goldendefault';

export interface ThemeFile {
  slug: string;
  tokens: Partial<Record<string, unknown>>;
}

export const THEMES = Object.values(
  import.meta.glob<ThemeFile>('../../../themes/*.json', { eager: true, import: 'default' }),
);

/** Throws unless every token is a `#rrggbb` colour: a missing one would make text invisible. */
export function paletteOf({ slug, tokens }: ThemeFile): Palette {
  const isColour = (value: unknown) => typeof value === 'string' && /^#[0-9a-f]{6}$/i.test(value);
  const bad = TOKENS.filter((token) => !isColour(tokens[token]));
  if (bad.length > 0) throw new Error(`${slug}: no #rrggbb colour for ${bad.join(', ')}`);
  return tokens as Palette;
}

/** Sets each token as a CSS variable of the same name. An unknown slug gets the default. */
export function applyTheme(slug: string): void {
  const theme = [slug, DEFAULT_THEME]
    .map((wanted) => THEMES.find((candidate) => candidate.slug === wanted))
    .find(Boolean);
  if (!theme) throw new Error(`themes/${DEFAULT_THEME}.json is missing`);
  const palette = paletteOf(theme);
  for (const token of TOKENS) {
    document.documentElement.style.setProperty(`--${token}`, palette[token]);
  }
}
