// From a gesture on the board to the operation that it means.

import type { Operation, Section } from '../../api/types';
import type { Card } from './cards';

/** Whether it is legal is for the writer to say, with the reason and the legal step. */
export function toColumn({ id: ticket, column }: Card, target: Section): Operation | null {
  if (target === column) return null;
  switch (target) {
    case 'DOING':
      return { op: 'start', ticket, explicit: true };
    case 'BLOCKED':
      return { op: 'block', ticket, reason: '' };
    case 'DONE':
      return { op: 'finish', ticket };
    case 'TODO':
      return column === 'BLOCKED'
        ? { op: 'unblock', ticket, reason: '' }
        : { op: 'reopen', ticket };
  }
}

/**
 * Puts `card` in the gap before `shown[gap]`. Only its own project's tickets can be ordered
 * against it, and `whole` holds those in file order, hidden ones included.
 */
export function toGap(
  card: Card,
  gap: number,
  shown: readonly Card[],
  whole: readonly Card[],
): Operation | null {
  const isPeer = (other: Card) =>
    other.root === card.root && other.column === card.column && !other.defect;
  const [below, above] = [shown.slice(gap).find(isPeer), shown.slice(0, gap).findLast(isPeer)];
  if (below?.key === card.key || above?.key === card.key) return null;
  const peers = whole.filter(isPeer);
  const before = below ?? peers[peers.findIndex(({ key }) => key === above?.key) + 1];
  return { op: 'reorder', ticket: card.id, before: before?.id ?? null };
}
