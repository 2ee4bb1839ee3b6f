import type { Operation, Section } from '../../api/types';
import { launchAction } from '../../state/launching';
import type { MenuItem } from '../../state/menu.svelte';
import { writing } from '../../state/writing.svelte';
import { titleOf } from '../write/forms';
import type { Card } from './cards';
import { COLUMNS } from './columns';
import { toColumn } from './moves';

/** The moves that the protocol has from each column, the usual one first. */
const ONWARD: Record<Section, Section[]> = {
  TODO: ['DOING', 'BLOCKED', 'DONE'],
  DOING: ['DONE', 'BLOCKED'],
  BLOCKED: ['TODO'],
  DONE: ['TODO'],
};

export function move(card: Card, operation: Operation | null): void {
  if (operation) writing.start({ root: card.root, operation, seen: card.snapshot });
}

/** None for a malformed ticket: its id may be another's. */
export function movesOf(card: Card): MenuItem[] {
  return (card.defect ? [] : ONWARD[card.column]).flatMap((target) => {
    const operation = toColumn(card, target);
    if (!operation) return [];
    const run = () => move(card, operation);
    return [{ label: titleOf(operation), icon: COLUMNS[target].icon, run }];
  });
}

/** Only a ticket that an agent could work on. */
export function handOver({ root, id, column, defect }: Card): MenuItem[] {
  return !defect && (column === 'TODO' || column === 'DOING') ? [launchAction(root, id)] : [];
}
