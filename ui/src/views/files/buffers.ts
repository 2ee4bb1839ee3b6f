import type { ProjectFile } from '../../api/types';
import { STATE_FILE } from '../../state/navigation.svelte';
import { unsaved } from '../../state/unsaved.svelte';
import { Buffer } from './buffer.svelte';

/** Besides those with unsaved text. They keep their cursor and their undo history. */
const SAVED_BUFFERS_KEPT = 8;

/** Most recently shown first. */
let buffers: Buffer[] = [];

export function bufferFor({ root, path }: ProjectFile): Buffer {
  const known = buffers.find(({ file }) => file.root === root && file.path === path);
  const buffer = known ?? new Buffer({ root, path });
  buffers = [buffer, ...buffers.filter((other) => other !== buffer)].filter(
    (it, index) => index < SAVED_BUFFERS_KEPT || it.isEdited,
  );
  return buffer;
}

/** Runs `remove` once the folder's unsaved text is on disk, and then forgets its files. */
export async function closeBuffers(
  root: string,
  folder: string,
  remove: () => Promise<void>,
): Promise<void> {
  const isInside = (file: ProjectFile) => file.root === root && file.path.startsWith(`${folder}/`);
  await Promise.all(buffers.filter(({ file }) => isInside(file)).map((it) => it.settled()));
  await remove();
  buffers = buffers.filter(({ file }) => !isInside(file));
  const marked = unsaved.in(root).map((path) => ({ root, path }));
  for (const file of marked.filter(isInside)) unsaved.mark(file, false);
}

/** What the Files tab shows when no file was asked for. */
export function lastBufferIn(root: string): Buffer {
  const last = buffers.find(({ file }) => file.root === root)?.file.path;
  return bufferFor({ root, path: last ?? unsaved.in(root)[0] ?? STATE_FILE });
}
