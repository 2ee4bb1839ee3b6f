import { navigation } from '../../state/navigation.svelte';
import type { ContextTabId } from './tabs';

/** Where the user is in the Context view. It outlives the view. */
class Place {
  tab: ContextTabId = $state('status');
  /** The chosen project, or `null` for the global scope. */
  root: string | null = $state(null);
  tool: string | null = $state(null);
  /** In a narrow window the table and the chosen scope take turns. */
  isScopeOpen = $state(false);
  filter = $state('');
  onlyTroubled = $state(false);
  showsAllTools = $state(false);
  /** The `key` of the chosen pack. */
  pack: string | null = $state(null);

  open(tab: ContextTabId): void {
    navigation.show('context');
    this.tab = tab;
  }

  openProject(root: string, tool: string | null = this.tool): void {
    this.open('status');
    [this.root, this.tool, this.isScopeOpen] = [root, tool, true];
    [this.filter, this.onlyTroubled] = ['', false];
  }
}

export const place = new Place();
