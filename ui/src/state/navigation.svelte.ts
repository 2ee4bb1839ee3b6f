import type { View } from '../api/types';
import { preferences } from './preferences.svelte';

export type TabId = 'overview' | 'board' | 'findings' | 'timeline' | 'files' | 'changes' | 'agent';
export type DialogId = 'search' | 'palette' | 'help' | 'scan-errors' | 'autopilot' | 'stop-all';
export type AgentPart = 'form' | 'run' | 'history' | 'kept';

export interface FilePlace {
  root: string;
  /** From the project's root. */
  file: string;
  line?: number | null;
  /** Why the line is of interest. */
  note?: string;
}

/** Text that was found in the transcript's entry at this offset. */
export interface Match {
  at: number;
  text: string;
}

export interface RunPlace {
  id: string;
  match?: Match;
}

/** What a tab should bring into view. */
export interface Target {
  /** A line of BOARD.md, or of the log `file`. */
  line?: number | null;
  file?: string;
  /** The ticket whose history is wanted. */
  ticket?: string;
  /** The rule whose findings should be mended. */
  rule?: string;
  part?: AgentPart;
}

export const STATE_FILE = '.saipen/STATE.md';
export const BOARD_FILE = '.saipen/BOARD.md';
export const LOG_FILE = '.saipen/LOG.md';

/** Where the user is. */
class Navigation {
  view: View = $state('projects');
  root: string | null = $state(null);
  tab: TabId = $state('overview');
  target: Target = $state.raw({});
  dialog: DialogId | null = $state(null);
  /** The ids of the runs, while the user is asked whether to quit. */
  endedByQuitting: string[] | null = $state.raw(null);
  #file: FilePlace | null = $state.raw(null);
  /** Outlives the search dialog, so that the next hit is one key away. */
  searchText = $state('');
  searchHit: string | null = $state(null);
  /** What the Runs view shows. */
  run: RunPlace | null = $state.raw(null);
  runsTab: 'runs' | 'pilots' = $state('runs');
  /** The section that Settings has yet to bring into view. */
  section: string | null = $state(null);

  select(root: string): void {
    if (root === this.root) return;
    this.root = root;
    this.target = {};
    preferences.changeSoon({ selected_root: root });
  }

  show(view: View): void {
    this.view = view;
    this.dialog = null;
    this.#file = null;
  }

  openProject(root: string, tab: TabId = this.tab, target: Target = {}): void {
    this.show('projects');
    this.select(root);
    this.tab = tab;
    this.target = target;
  }

  openRun(id: string): void {
    this.show('runs');
    [this.run, this.runsTab] = [{ id }, 'runs'];
  }

  openSettings(section: string): void {
    this.show('settings');
    this.section = section;
  }

  /** What the Files tab has yet to show. Setting it goes there. */
  get file(): FilePlace | null {
    return this.#file;
  }

  set file(place: FilePlace | null) {
    if (place) this.openLine(place);
    else this.#file = null;
  }

  openLine(place: FilePlace): void {
    this.openProject(place.root, 'files');
    this.#file = place;
  }
}

export const navigation = new Navigation();
