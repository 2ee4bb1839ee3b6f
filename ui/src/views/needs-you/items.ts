import type { InboxItem } from '../../api/types';

export interface Item extends InboxItem {
  key: string;
  /** It no longer needs anyone, and is only keeping its place. */
  settled?: boolean;
}

/** Keeps each item in its place while the pointer is on the list. New ones join at the end. */
export function holdItems(held: readonly Item[], fresh: readonly Item[]): Item[] {
  const places = new Map<string, Item>(held.map((item) => [item.key, { ...item, settled: true }]));
  for (const item of fresh) places.set(item.key, item);
  return [...places.values()];
}
