import * as commands from '../api/commands';
import * as frame from '../api/desktop';
import { notices } from './notices.svelte';
import { preferences } from './preferences.svelte';

export function openFolder(root: string): void {
  notices.attempt(commands.openFolder(root));
}

export function addRoot(path: string): Promise<void> {
  return commands.addRoots([path]).then(preferences.hear);
}

export function pickRoot(): void {
  notices.attempt(
    commands.pickFolder().then((path) => (path === null ? undefined : addRoot(path))),
  );
}

export function openDemo(): void {
  notices.attempt(commands.openDemo().then(preferences.hear));
}

export function snapWindow(): void {
  notices.attempt(frame.snapWindow());
}

const ZOOM_LEVELS = [0.5, 0.67, 0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2, 2.5, 3];

export function zoom(way: 'in' | 'out' | 'reset'): void {
  const now = preferences.values.zoom_level;
  const next = {
    in: ZOOM_LEVELS.find((level) => level > now),
    out: ZOOM_LEVELS.findLast((level) => level < now),
    reset: 1,
  }[way];
  if (next) preferences.change({ zoom_level: next });
}
