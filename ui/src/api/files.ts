// The file editor. `path` is from the project's root, with `/`.

import { invoke } from '@tauri-apps/api/core';
import type {
  DiscardedVersion,
  FileConflict,
  FileEdit,
  FileKind,
  FileList,
  OpenedFile,
  ReaderRow,
  SaveResult,
  ProjectFile,
} from './types';

export const listFiles = (root: string): Promise<FileList> => invoke('list_files', { root });

export const openFile = (file: ProjectFile): Promise<OpenedFile> => invoke('open_file', file);

export const fileVersion = (file: ProjectFile): Promise<string> => invoke('file_version', file);

/** Asks for `file` events about this file, in place of the one before. */
export const followFile = (file: ProjectFile): Promise<FileKind> => invoke('follow_file', file);

export const saveFile = (
  file: ProjectFile,
  edit: FileEdit,
  settlesConflict: boolean,
): Promise<SaveResult> => invoke('save_file', { ...file, edit, settlesConflict });

export const compareFile = (file: ProjectFile, edit: FileEdit): Promise<FileConflict> =>
  invoke('compare_file', { ...file, edit });

export const readerRows = (kind: FileKind, text: string): Promise<ReaderRow[]> =>
  invoke('reader_rows', { kind, text });

export const unsavedFiles = (): Promise<ProjectFile[]> => invoke('unsaved_files');

export const unsavedEdit = (file: ProjectFile): Promise<FileEdit | null> =>
  invoke('unsaved_edit', file);

export const keepEdit = (file: ProjectFile, edit: FileEdit | null): Promise<void> =>
  invoke('keep_edit', { ...file, edit });

export const discardText = (file: ProjectFile, text: string): Promise<void> =>
  invoke('discard_text', { ...file, text });

export const discardedVersions = (file: ProjectFile): Promise<DiscardedVersion[]> =>
  invoke('discarded_versions', file);

export const discardedText = (file: ProjectFile, id: string): Promise<string> =>
  invoke('discarded_text', { ...file, id });
