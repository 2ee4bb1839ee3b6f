import { jsonLanguage } from '@codemirror/lang-json';
import {
  defineLanguageFacet,
  HighlightStyle,
  Language,
  StreamLanguage,
  syntaxHighlighting,
} from '@codemirror/language';
import { yaml } from '@codemirror/legacy-modes/mode/yaml';
import type { Extension } from '@codemirror/state';
import { Decoration, MatchDecorator, ViewPlugin, type ViewUpdate } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { GFM, parser } from '@lezer/markdown';
import type { FileKind } from '../../../api/types';

const style = syntaxHighlighting(
  HighlightStyle.define([
    { tag: tags.heading, class: 'heading' },
    { tag: [tags.propertyName, tags.link, tags.url], class: 'key' },
    { tag: [tags.number, tags.bool, tags.null, tags.monospace], class: 'name' },
    { tag: [tags.processingInstruction, tags.comment, tags.quote], class: 'aside' },
    { tag: tags.strong, class: 'strong' },
    { tag: tags.emphasis, class: 'emphasis' },
  ]),
);

const markdown = new Language(defineLanguageFacet(), parser.configure(GFM));

/** The protocol's files are read line by line, so only the lines in view are coloured. */
const protocolWords = new MatchDecorator({
  regexp: /(?<heading>^#+ .*)|(?<name>\b[A-Z]+-\d+\b)|(?<key>(?:^|\| )[a-z_]+:)/g,
  decoration: ({ groups = {} }) =>
    Decoration.mark({ class: Object.keys(groups).find((name) => groups[name]) }),
});

const protocol = ViewPlugin.define(
  (view) => ({
    marks: protocolWords.createDeco(view),
    update(update: ViewUpdate) {
      this.marks = protocolWords.updateDeco(update, this.marks);
    },
  }),
  { decorations: ({ marks }) => marks },
);

export function colouring(kind: FileKind): Extension {
  if (kind === 'json') return [jsonLanguage, style];
  if (kind === 'yaml') return [StreamLanguage.define(yaml), style];
  return kind === 'markdown' ? [markdown, style] : protocol;
}
