// How the bridge is to be started, from the user's settings and the open folders.

import { homedir } from 'node:os';
import * as vscode from 'vscode';
import { Problem } from './problem.js';
import { findProgram } from './program.js';

/** The manifest's scope already keeps a workspace's value out. This does not rely on it. */
function usersOwn(name: 'path' | 'access' | 'model'): string {
  const value = vscode.workspace.getConfiguration('muster').inspect(name)?.globalValue ?? '';
  if (typeof value === 'string') return value.trim();
  throw new Problem(`The setting muster.${name} must be a string.`, 'openSettings');
}

export function program(): string {
  return findProgram(usersOwn('path'), process.env.PATH ?? '', homedir());
}

export function flags(): string[] {
  const [access, model] = [usersOwn('access'), usersOwn('model')];
  const chosen = [
    access && access !== 'default' && `--access=${access}`,
    model && `--model=${model}`,
  ];
  return chosen.filter((flag): flag is string => Boolean(flag));
}

/** The only folder, or that of the active file, or the one that the user picks. */
export async function chooseFolder(): Promise<vscode.WorkspaceFolder> {
  const [first, ...others] = vscode.workspace.workspaceFolders ?? [];
  if (!first) throw new Problem('Open a folder first. The agent works inside one.');
  if (others.length === 0) return first;
  const file = vscode.window.activeTextEditor?.document.uri;
  const placeHolder = 'The folder for Muster to work in';
  const folder =
    (file && vscode.workspace.getWorkspaceFolder(file)) ??
    (await vscode.window.showWorkspaceFolderPick({ placeHolder }));
  if (!folder) throw new Problem('No folder was chosen for the agent to work in.');
  return folder;
}
