// Registers the view and the commands.

import { homedir } from 'node:os';
import * as vscode from 'vscode';
import { Diffs, SCHEME } from './diffs.js';
import { describe } from './problem.js';
import { saveKey } from './program.js';
import * as settings from './settings.js';
import { VIEW, View } from './view.js';

export function activate({ extension, extensionUri, subscriptions }: vscode.ExtensionContext) {
  const [log, diffs] = [vscode.window.createOutputChannel('Muster'), new Diffs()];
  const view = new View(extensionUri, diffs, log);
  const commands: Record<string, () => unknown> = {
    ask: () => ask(view),
    addSelection: () => addSelection(view),
    cancel: () => view.chat.cancel(),
    newChat: () => view.startAfresh(),
    setKey: () => setKey(view),
    openSettings: () =>
      vscode.commands.executeCommand('workbench.action.openSettings', `@ext:${extension.id}`),
    showLog: () => log.show(),
  };
  subscriptions.push(
    log,
    { dispose: () => view.chat.close() },
    vscode.workspace.registerTextDocumentContentProvider(SCHEME, diffs),
    vscode.window.registerWebviewViewProvider(VIEW, view, {
      webviewOptions: { retainContextWhenHidden: true },
    }),
    ...Object.entries(commands).map(([name, run]) =>
      vscode.commands.registerCommand(`muster.${name}`, run),
    ),
  );
}

async function ask(view: View) {
  const text = await vscode.window.showInputBox({ title: 'Ask Muster', ignoreFocusOut: true });
  if (!text?.trim()) return;
  await view.reveal();
  if (view.chat.activity === 'idle') view.prompt(text);
  else await view.insert(text);
}

async function addSelection(view: View) {
  const editor = vscode.window.activeTextEditor;
  if (!editor) return;
  const { document, selection } = editor;
  const name = vscode.workspace.asRelativePath(document.uri, false);
  if (selection.isEmpty) return view.insert(`${name} `);
  const code = document.getText(selection).trimEnd();
  const first = selection.start.line + 1;
  const last = first + code.split('\n').length - 1;
  const lines = first === last ? `line ${first}` : `lines ${first} to ${last}`;
  let fence = '```';
  while (code.includes(fence)) fence += '`';
  await view.insert(`${name}, ${lines}:\n${fence}\n${code}\n${fence}\n`);
}

async function setKey(view: View) {
  try {
    const program = settings.program();
    const key = await vscode.window.showInputBox({
      title: 'API key for Muster',
      prompt: "It is saved in the system's keychain, for the provider in Muster's settings.",
      password: true,
      ignoreFocusOut: true,
    });
    if (!key) return;
    await saveKey(program, homedir(), key);
    view.chat.restart();
    view.chat.transcript.note('info', 'The key is saved. Press Up to send your prompt again.');
  } catch (error) {
    // A notification would turn parts of the text into links.
    view.chat.transcript.note('error', describe(error));
  }
  await view.reveal();
}
