import { navigation } from '../../state/navigation.svelte';
import type { ContextTabId } from './tabs';

/** Where the user is in the Context view. It outlives the view. */
class Place {
  tab: ContextTabId = $state('status');

  open(tab: ContextTabId): void {
    navigation.show('context');
    this.tab = tab;
  }
}

export const place = new Place();
