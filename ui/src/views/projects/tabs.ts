import type { Component } from 'svelte';
import type { Project } from '../../api/types';
import { t, translated } from '../../lib/strings';
import type { TabId } from '../../state/navigation.svelte';
import { unsaved } from '../../state/unsaved.svelte';
import AgentTab from '../agent/AgentTab.svelte';
import Board from '../board/Board.svelte';
import LazyChanges from '../changes/LazyChanges.svelte';
import LazyFiles from '../files/LazyFiles.svelte';
import Findings from '../findings/Findings.svelte';
import Overview from '../overview/Overview.svelte';
import Timeline from '../timeline/Timeline.svelte';

export interface TabProps {
  project: Project;
  /** Constant while the tab is mounted. */
  root: string;
  /** Rises whenever the project's files are read again. */
  revision: number;
}

interface Tab {
  label: string;
  content: Component<TabProps>;
  count?: (project: Project) => number;
}

export const TABS: Record<TabId, Tab> = translated(() => ({
  overview: { label: t('tab-overview'), content: Overview },
  board: { label: t('tab-board'), content: Board },
  findings: {
    label: t('tab-findings'),
    content: Findings,
    count: ({ finding_counts }) => finding_counts.fails + finding_counts.warns,
  },
  timeline: { label: t('tab-timeline'), content: Timeline },
  files: {
    label: t('tab-files'),
    content: LazyFiles,
    count: ({ root }) => unsaved.in(root).length,
  },
  changes: { label: t('tab-changes'), content: LazyChanges },
  agent: { label: t('tab-agent'), content: AgentTab },
}));

export const TAB_IDS = Object.keys(TABS) as TabId[];
