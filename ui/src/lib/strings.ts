import { FluentBundle, FluentResource, type FluentVariable } from '@fluent/bundle';

const sources = import.meta.glob<string>(
  ['../../../locales/en/*.ftl', '!**/{cli,inject,outcomes,shell,tray,tui}.ftl'],
  { eager: true, query: '?raw', import: 'default' },
);

// Isolation marks would end up in copied text. The style sheet isolates project text instead.
const bundle = new FluentBundle('en', { useIsolating: false });
for (const source of Object.values(sources)) bundle.addResource(new FluentResource(source));

/** A translated message. Write each id out in full, so that the test of the strings can find it. */
export function t(id: string, values?: Record<string, FluentVariable>): string {
  const pattern = bundle.getMessage(id)?.value;
  return pattern ? bundle.formatPattern(pattern, values, []) : id;
}
