// A proposed change in VS Code's own diff editor, with both sides read-only.

import { basename } from 'node:path';
import * as vscode from 'vscode';
import type { Change } from './protocol.js';

export const SCHEME = 'muster-change';

export class Diffs implements vscode.TextDocumentContentProvider {
  /** By question, then by the query of an address. */
  readonly #texts = new Map<number, Map<string, string>>();

  provideTextDocumentContent(uri: vscode.Uri): string | undefined {
    return this.#texts.get(questionOf(uri))?.get(uri.query);
  }

  async show(question: number, call: number, { path, before, after }: Change) {
    const texts = this.#texts.get(question) ?? new Map<string, string>();
    this.#texts.set(question, texts);
    const side = (name: string, text: string) => {
      const query = `${question}-${call}-${name}`;
      texts.set(query, text);
      // The file's own name gives the editor its language.
      return vscode.Uri.file(path).with({ scheme: SCHEME, query });
    };
    const title = `${basename(path)} (${before === null ? 'new file' : 'change'} proposed by Muster)`;
    const sides = [side('before', before ?? ''), side('after', after)];
    await vscode.commands.executeCommand('vscode.diff', ...sides, title, { preserveFocus: true });
  }

  /** Closes the diffs of questions that have been settled. */
  tidy(isOpen: (question: number) => boolean) {
    for (const question of [...this.#texts.keys()].filter((question) => !isOpen(question))) {
      this.#texts.delete(question);
      const isOurs = ({ input }: vscode.Tab) =>
        input instanceof vscode.TabInputTextDiff && questionOf(input.modified) === question;
      const { tabGroups } = vscode.window;
      void tabGroups.close(tabGroups.all.flatMap((group) => group.tabs).filter(isOurs), true);
    }
  }
}

function questionOf(uri: vscode.Uri): number {
  return uri.scheme === SCHEME ? parseInt(uri.query, 10) : NaN;
}
