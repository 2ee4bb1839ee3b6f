import type { Component } from 'svelte';
import type { View } from '../api/types';
import type { IconName } from '../components/icons';
import { t, translated } from '../lib/strings';
import { fleet } from '../state/fleet.svelte';
import { runs } from '../state/runs.svelte';
import FleetBoard from '../views/board/FleetBoard.svelte';
import Context from '../views/context/Context.svelte';
import NeedsYou from '../views/needs-you/NeedsYou.svelte';
import Projects from '../views/projects/Projects.svelte';
import Runs from '../views/runs/Runs.svelte';
import Settings from '../views/settings/Settings.svelte';

interface ViewEntry {
  label: string;
  icon: IconName;
  content: Component;
  count?: () => number;
}

/** The rail, from the top. */
export const VIEWS: Record<View, ViewEntry> = translated(() => ({
  needs_you: {
    label: t('view-needs-you'),
    icon: 'bell',
    content: NeedsYou,
    count: () => fleet.inbox.length,
  },
  projects: { label: t('view-projects'), icon: 'projects', content: Projects },
  board: { label: t('view-board'), icon: 'board', content: FleetBoard },
  runs: { label: t('view-runs'), icon: 'agent', content: Runs, count: () => runs.live.length },
  context: { label: t('view-context'), icon: 'layers', content: Context },
  settings: { label: t('view-settings'), icon: 'settings', content: Settings },
}));

export const VIEW_IDS = Object.keys(VIEWS) as View[];
