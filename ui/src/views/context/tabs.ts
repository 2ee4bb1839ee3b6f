import type { Component } from 'svelte';
import { t, translated } from '../../lib/strings';
import Hooks from '../hooks/Hooks.svelte';
import Mcp from '../mcp/Mcp.svelte';
import Options from './Options.svelte';
import LazyPacks from './packs/LazyPacks.svelte';
import Status from './status/Status.svelte';

interface Tab {
  label: string;
  /** Takes no props, and is mounted in a column that fills the view. */
  content: Component;
  count?: () => number;
}

const TABS = translated(
  () =>
    ({
      status: { label: t('context-tab-status'), content: Status },
      packs: { label: t('context-tab-packs'), content: LazyPacks },
      hooks: { label: t('context-tab-hooks'), content: Hooks },
      mcp: { label: t('context-tab-mcp'), content: Mcp },
      options: { label: t('context-tab-options'), content: Options },
    }) satisfies Record<string, Tab>,
);

export type ContextTabId = keyof typeof TABS;

export const CONTEXT_TABS: Record<ContextTabId, Tab> = TABS;
export const CONTEXT_TAB_IDS = Object.keys(TABS) as ContextTabId[];
