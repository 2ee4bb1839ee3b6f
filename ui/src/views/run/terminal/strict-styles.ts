// xterm.js styles itself with style elements and style attributes, and the content security policy
// forbids both. It allows the same rules through the CSS object model, so they are sent that way.
// The option `documentOverride` would be the place for this, but cells and the scroll bar ignore it.

import type { Terminal } from '@xterm/xterm';

// A cell with a colour outside the palette is a span, made anew whenever its row is drawn.
HTMLSpanElement.prototype.setAttribute = function (name, value) {
  if (name === 'style') this.style.cssText = value;
  else Element.prototype.setAttribute.call(this, name, value);
};

/** Opens the terminal in `host`. Gives the function that takes its styles away again. */
export function openUnderPolicy(terminal: Terminal, host: HTMLElement): () => void {
  const sheets = new Set<CSSStyleSheet>();
  const create = document.createElement.bind(document);

  /** Stands in for a style element: its text goes to an adopted sheet. */
  function sheetElement(): HTMLElement {
    const sheet = new CSSStyleSheet();
    sheets.add(sheet);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
    const set = (rules: string) => sheet.replaceSync(rules);
    return Object.defineProperty(create('template'), 'textContent', { set });
  }

  // Every style element is made while the terminal opens.
  document.createElement = (tag: string) => (tag === 'style' ? sheetElement() : create(tag));
  try {
    terminal.open(host);
  } finally {
    Reflect.deleteProperty(document, 'createElement');
  }
  return () => {
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((it) => !sheets.has(it));
  };
}
