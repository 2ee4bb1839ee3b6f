import type { InboxItem, PermissionQuestion } from '../../api/types';

export interface Item extends InboxItem {
  key: string;
  /** What an agent asks, with its answers. */
  asked?: PermissionQuestion;
  /** It no longer needs anyone, and is only keeping its place. */
  settled?: boolean;
}

/** Keeps each item in its place while the pointer is on the list. New ones join at the end. */
export function holdItems(held: readonly Item[], fresh: readonly Item[]): Item[] {
  const places = new Map<string, Item>(held.map((item) => [item.key, { ...item, settled: true }]));
  for (const item of fresh) {
    // A question leaves its run before it leaves the list, and its row must keep its height.
    const asked = item.asked ?? places.get(item.key)?.asked;
    places.set(item.key, asked ? { ...item, asked } : item);
  }
  return [...places.values()];
}
