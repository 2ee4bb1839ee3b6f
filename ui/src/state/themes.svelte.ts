import { MediaQuery } from 'svelte/reactivity';
import fallback from '../../../themes/goldendefault.json';
import type { ListedTheme } from '../api/types';
import { SYSTEM_THEME, type Palette } from '../lib/theme';
import { preferences } from './preferences.svelte';

/** For an unknown slug, and for a window whose backend has not answered. */
export const DEFAULT_PALETTE: Palette = fallback.tokens;

/** The backend lists only themes that have every token. */
export const paletteOf = (theme: ListedTheme): Palette => theme.tokens as Palette;

class Themes {
  all: readonly ListedTheme[] = $state.raw([]);
  readonly #isSystemDark = new MediaQuery('prefers-color-scheme: dark');

  readonly shown = $derived.by(() => {
    const { theme, theme_dark, theme_light } = preferences.values;
    if (theme !== SYSTEM_THEME) return this.get(theme);
    return this.get(this.#isSystemDark.current ? theme_dark : theme_light);
  });

  readonly palette = $derived(this.shown ? paletteOf(this.shown) : DEFAULT_PALETTE);

  get(slug: string): ListedTheme | undefined {
    return this.all.find((theme) => theme.slug === slug);
  }

  receive = (all: ListedTheme[] | null): void => {
    if (all) this.all = all;
  };
}

export const themes = new Themes();
