import type { IconName } from '../components/icons';

export interface MenuItem {
  label: string;
  icon?: IconName;
  /** Set on an item that is a choice. */
  checked?: boolean;
  run: () => void;
}

export interface OpenMenu {
  label: string;
  x: number;
  y: number;
  items: MenuItem[];
}

/** The one pop-up menu. */
class Menu {
  current: OpenMenu | null = $state.raw(null);

  openBelow(anchor: EventTarget | null, label: string, items: MenuItem[]): void {
    if (!(anchor instanceof Element)) return;
    const { left, bottom } = anchor.getBoundingClientRect();
    this.current = { label, x: left, y: bottom, items };
  }
}

export const menu = new Menu();
