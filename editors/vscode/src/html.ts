// The page's frame. Nothing that a model or a file says is ever part of it.

import { randomUUID } from 'node:crypto';

/** `address` gives the address of one of the extension's own files. */
export function html(ownFiles: string, address: (path: string) => string): string {
  const nonce = randomUUID();
  // Trusted types make the browser itself refuse a string that is given to it as HTML.
  const policy = `default-src 'none'; style-src ${ownFiles}; script-src 'nonce-${nonce}'; require-trusted-types-for 'script'`;
  const imports = { marked: address('node_modules/marked/lib/marked.esm.js') };
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta http-equiv="Content-Security-Policy" content="${policy}" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <link rel="stylesheet" href="${address('media/page.css')}" />
    <script type="importmap" nonce="${nonce}">${JSON.stringify({ imports })}</script>
    <script type="module" nonce="${nonce}" src="${address('out/page/main.js')}"></script>
  </head>
  <body>
    <main id="items" role="log" aria-label="Conversation"></main>
    <p id="welcome">Ask Muster to explain, change or test the code in this folder.</p>
    <form id="composer">
      <textarea id="prompt" disabled rows="2" aria-label="Prompt" placeholder="Ask Muster (Shift+Enter for a new line)"></textarea>
      <div class="row">
        <span id="status" role="status"></span>
        <button id="stop" type="button" class="secondary" title="Stop (Esc)" hidden>Stop</button>
        <button id="send" title="Send (Enter)" hidden>Send</button>
      </div>
    </form>
  </body>
</html>`;
}
