// The side bar's view: it shows the chat, and carries out what the page asks for.

import * as vscode from 'vscode';
import { Chat } from './chat.js';
import type { Diffs } from './diffs.js';
import { html } from './html.js';
import type { FromPage, ToPage } from './messages.js';
import { REMEDIES } from './problem.js';
import * as settings from './settings.js';

export const VIEW = 'muster.chat';
/** Fragments that arrive within this time are drawn together. */
const FRAME_MS = 40;

export class View implements vscode.WebviewViewProvider {
  chat = this.#newChat();

  #view: vscode.WebviewView | undefined;
  #isReady = false;
  /** For a page that has yet to load. */
  #unsent: ToPage[] = [];
  #folder: vscode.WorkspaceFolder | undefined;
  #frame: NodeJS.Timeout | undefined;
  #wasAsking = false;

  constructor(
    private readonly home: vscode.Uri,
    private readonly diffs: Diffs,
    private readonly log: vscode.OutputChannel,
  ) {}

  resolveWebviewView(view: vscode.WebviewView) {
    const { webview } = (this.#view = view);
    const address = (path: string) => webview.asWebviewUri(vscode.Uri.joinPath(this.home, path));
    webview.options = { enableScripts: true, localResourceRoots: [this.home] };
    webview.html = html(webview.cspSource, (path) => address(path).toString());
    webview.onDidReceiveMessage((message: FromPage) => this.#receive(message));
    view.onDidDispose(() => ([this.#view, this.#isReady] = [undefined, false]));
  }

  async reveal() {
    await vscode.commands.executeCommand(`${VIEW}.focus`);
  }

  async insert(text: string) {
    await this.reveal();
    this.#post({ type: 'insert', text });
  }

  prompt(text: string) {
    void this.chat.prompt(text);
    const unsaved = vscode.workspace.textDocuments.filter((it) => it.isDirty && !it.isUntitled);
    if (unsaved.length > 0) {
      const names = unsaved.map(({ uri }) => vscode.workspace.asRelativePath(uri)).join(', ');
      this.chat.transcript.note('warning', `The agent cannot see your unsaved edits to ${names}.`);
    }
  }

  startAfresh() {
    void this.chat.close();
    [this.chat, this.#folder] = [this.#newChat(), undefined];
    this.#draw();
  }

  #newChat(): Chat {
    return new Chat({
      launch: async () => {
        const program = settings.program();
        this.#folder ??= await settings.chooseFolder();
        return { program, folder: this.#folder.uri.fsPath, flags: settings.flags() };
      },
      onChange: () => (this.#frame ??= setTimeout(() => this.#draw(), FRAME_MS)),
      log: (text) => this.log.append(text),
    });
  }

  async #receive(message: FromPage) {
    switch (message.type) {
      case 'ready':
        this.#isReady = true;
        this.#draw(0);
        return this.#unsent.splice(0).forEach((unsent) => this.#post(unsent));
      case 'prompt':
        return this.prompt(message.text);
      case 'cancel':
        return this.chat.cancel();
      case 'answer':
        return this.chat.answer(message.question, message.decision);
      case 'diff': {
        const change = this.chat.change(message.question, message.call);
        return change && this.diffs.show(message.question, message.call, change);
      }
      case 'remedy':
        if (Object.hasOwn(REMEDIES, message.remedy)) {
          await vscode.commands.executeCommand(`muster.${message.remedy}`);
        }
    }
  }

  #draw(start?: number) {
    clearTimeout(this.#frame);
    this.#frame = undefined;
    const { transcript, activity } = this.chat;
    const from = Math.min(transcript.takeChange(), start ?? Infinity);
    const tokens = transcript.tokens > 0 && `${transcript.tokens.toLocaleString('en')} tokens`;
    const status = [this.#folder?.name, tokens].filter(Boolean).join(' · ');
    const items = transcript.items.slice(from);
    if (this.#isReady) this.#post({ type: 'update', from, items, activity, status });
    this.diffs.tidy((question) => this.chat.isOpen(question));
    this.#signalQuestion(activity === 'asking');
  }

  /** A run must not wait unseen behind another view. */
  #signalQuestion(isAsking: boolean) {
    if (isAsking === this.#wasAsking) return;
    this.#wasAsking = isAsking;
    const tooltip = 'Muster is waiting for your permission.';
    // VS Code does not remove a badge that is set to nothing.
    if (this.#view)
      this.#view.badge = { value: Number(isAsking), tooltip: isAsking ? tooltip : '' };
    if (isAsking && !this.#view?.visible) {
      void vscode.window
        .showInformationMessage(tooltip, 'Show')
        .then((show) => show && this.reveal());
    }
  }

  #post(message: ToPage) {
    if (this.#isReady) void this.#view?.webview.postMessage(message);
    else this.#unsent.push(message);
  }
}
