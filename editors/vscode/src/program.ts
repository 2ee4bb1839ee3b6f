// Finding and running `muster`. It is never taken from the workspace, which may be a stranger's.

import { execFile } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import { Problem } from './problem.js';

const NAME = process.platform === 'win32' ? 'muster.exe' : 'muster';

/** Gives an absolute path, since a relative one would be resolved in the workspace. */
export function findProgram(setting: string, searchPath: string, home: string): string {
  const given = setting.trim().replace(/^"(.*)"$/, '$1');
  if (given === '' || given === 'muster') {
    const folders = [...searchPath.split(delimiter), join(home, '.cargo', 'bin')];
    const found = folders
      .filter((folder) => isAbsolute(folder))
      .map((folder) => join(folder, NAME))
      .find(isProgram);
    if (found) return found;
    throw new Problem(
      'The muster program is not on PATH or in ~/.cargo/bin. Install Muster, or put its full path in the setting muster.path.',
      'openSettings',
    );
  }
  const path = /^~[/\\]/.test(given) ? join(home, given.slice(2)) : given;
  if (!isAbsolute(path)) {
    throw new Problem(
      `The setting muster.path must be a full path, and is ${given}.`,
      'openSettings',
    );
  }
  const found = [path, join(path, NAME)].find(isProgram);
  if (found) return found;
  throw new Problem(
    `The setting muster.path is ${path}, and there is no program there.`,
    'openSettings',
  );
}

/** The key goes through stdin, since other users can read a program's arguments. */
export function saveKey(program: string, home: string, key: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const child = execFile(program, ['agent', 'key', 'set'], { cwd: home }, (error, _, stderr) => {
      if (!error) return resolve();
      reject(new Problem(`The key was not saved. ${stderr.trim() || error.message}`));
    });
    // If it has ended early, its exit says why.
    child.stdin?.on('error', () => {}).end(key);
  });
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
