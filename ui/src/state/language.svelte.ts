import { translation } from '../api/desktop';
import type { Language } from '../api/types';
import { speak } from '../lib/strings';

/** The language that the window speaks. It follows the `locale` setting. */
class Languages {
  all: readonly Language[] = $state.raw([]);
  /** Changes only once the strings have arrived. */
  spoken = $state('en');
  #wanted = 'en';

  async follow(locale: string): Promise<void> {
    if (locale === this.#wanted) return;
    this.#wanted = locale;
    const { language, sources } = await translation(locale);
    if (locale !== this.#wanted) return;
    // Ids and counts beside a message are in Western digits, so Arabic keeps to those.
    speak(`${language.tag}-u-nu-latn`, sources, language.is_right_to_left);
    document.documentElement.lang = language.tag;
    document.dir = language.is_right_to_left ? 'rtl' : 'ltr';
    this.spoken = language.code;
  }
}

export const languages = new Languages();
