import { contrast, isLight, shade } from './colour';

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

export const CUSTOM_THEME = 'custom';
export const SYSTEM_THEME = 'system';

const AA = 4.5;
const PLAIN: Token[] = ['background', 'backgroundSoft', 'surfaceSoft', 'compareBack'];
// On these the style sheet replaces quiet text with primary text.
const MARKED: Token[] = ['surface', 'surfaceRaised', 'selection', 'accentTealDeep'];
const QUIET: Token[] = ['textSecondary', 'textMuted'];
const BRIGHT: Token[] = [
  ...(['textPrimary', 'borderHighlight', 'goldStar', 'success', 'warning', 'dangerText'] as const),
  ...TOKENS.filter((token) => token.startsWith('phase-')),
];

function isReadable(palette: Palette, token: Token, colour: string): boolean {
  const grounds = QUIET.includes(token) ? PLAIN : [...PLAIN, ...MARKED];
  return grounds.every((ground) => contrast(colour, palette[ground]) >= AA);
}

/** The text colours that miss WCAG AA on a ground that they are drawn on. */
export const faintTokens = (palette: Palette): Token[] =>
  [...BRIGHT, ...QUIET].filter((token) => !isReadable(palette, token, palette[token]));

/**
 * Shades faint text until it can be read. A SAIPENVIEW theme may well have a white `borderHighlight`
 * on a light ground, which is a bevel there and a heading here.
 */
export function readable(palette: Palette): Palette {
  const end = isLight(palette.background) ? 0 : 255;
  const mended = faintTokens(palette).map((token) => {
    const shades = Array.from({ length: 50 }, (_, step) => shade(palette[token], end, step / 49));
    return [token, shades.find((colour) => isReadable(palette, token, colour)) ?? shades.at(-1)];
  });
  return { ...palette, ...Object.fromEntries(mended) } as Palette;
}

/** Sets each token as a CSS variable of the same name. */
export function paint({ style }: HTMLElement, palette: Palette): void {
  const shown = readable(palette);
  for (const token of TOKENS) style.setProperty(`--${token}`, shown[token]);
  style.colorScheme = isLight(palette.background) ? 'light' : 'dark';
}
