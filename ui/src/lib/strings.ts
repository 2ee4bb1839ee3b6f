import { FluentBundle, FluentResource, type FluentVariable } from '@fluent/bundle';

const sources = import.meta.glob<string>(
  ['../../../locales/en/*.ftl', '!**/{cli,inject,outcomes,shell,tray,tui}.ftl'],
  { eager: true, query: '?raw', import: 'default' },
);

function bundleOf(tag: string, texts: string[], useIsolating = false): FluentBundle {
  const bundle = new FluentBundle(tag, { useIsolating });
  for (const text of texts) bundle.addResource(new FluentResource(text));
  return bundle;
}

const english = bundleOf('en', Object.values(sources));
let chosen = english;
let chosenTag = 'en';
const tables: (() => void)[] = [];

/** A translated message. Write each id out in full, so that the test of the strings can find it. */
export function t(id: string, values?: Record<string, FluentVariable>): string {
  const bundle = chosen.hasMessage(id) ? chosen : english;
  const pattern = bundle.getMessage(id)?.value;
  return pattern ? bundle.formatPattern(pattern, values, []) : id;
}

/** For a table outside any component. It is filled again when the language changes. */
export function translated<Table extends object>(build: (tag: string) => Table): Table {
  const table = build(chosenTag);
  tables.push(() => Object.assign(table, build(chosenTag)));
  return table;
}

/**
 * Components must be made anew after this. Isolation marks end up in copied text, so only
 * right-to-left languages get them: there a path would otherwise be torn apart.
 */
export function speak(tag: string, texts: string[], isRightToLeft: boolean): void {
  [chosenTag, chosen] = [tag, bundleOf(tag, texts, isRightToLeft)];
  for (const fill of tables) fill();
}
