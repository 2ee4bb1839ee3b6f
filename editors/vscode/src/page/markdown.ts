// A reply's Markdown. HTML stays text, no image is fetched, and only a web address becomes a link.

import { lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import { list, tag, type Tree } from './tree.js';

export function markdown(text: string): Tree[] {
  try {
    return all(lexer(text));
  } catch {
    // Quotes can be nested deeper than the stack.
    return [tag('pre', {}, text)];
  }
}

function all(tokens: Token[]): Tree[] {
  return tokens.flatMap((token) => one(token as MarkedToken));
}

function one(token: MarkedToken): Tree | Tree[] {
  switch (token.type) {
    case 'paragraph':
      return list('p', {}, all(token.tokens));
    case 'heading':
      return list(token.depth < 3 ? 'h3' : 'h4', {}, all(token.tokens));
    case 'blockquote':
    case 'strong':
    case 'em':
    case 'del':
      return list(token.type, {}, all(token.tokens));
    case 'br':
    case 'hr':
      return tag(token.type, {});
    case 'code':
      return tag('pre', {}, token.text);
    case 'codespan':
      return tag('code', {}, token.text);
    case 'list': {
      const items = token.items.map((item) => list('li', {}, all(item.tokens)));
      return token.ordered ? list('ol', { start: `${token.start}` }, items) : list('ul', {}, items);
    }
    case 'table': {
      const row = (name: 'th' | 'td', cells: Tokens.TableCell[]) =>
        list(
          'tr',
          {},
          cells.map((cell) => list(name, {}, all(cell.tokens))),
        );
      return list('table', {}, [row('th', token.header), ...token.rows.map((it) => row('td', it))]);
    }
    case 'link':
      if (!/^https?:\/\//i.test(token.href)) return all(token.tokens);
      return list('a', { href: token.href, title: token.href }, all(token.tokens));
    case 'text':
      return token.tokens ? all(token.tokens) : token.text;
    case 'escape':
      return token.text;
    case 'html':
      return token.block ? tag('pre', {}, token.raw.trimEnd()) : token.raw;
    case 'space':
    case 'def':
      return [];
    default:
      return token.raw;
  }
}
