import { expect, test } from 'vitest';
import type { TicketView } from '../src/api/types';
import { cardsOf, matcher } from '../src/views/board/cards';
import { toGap } from '../src/views/board/moves';

const ticket = (id: string, more: Partial<TicketView> = {}): TicketView => ({
  id,
  line: 1,
  column: 'TODO',
  title: 'Bake bread',
  priority: null,
  needs: [],
  fields: [],
  defect: null,
  workable: true,
  is_pick: false,
  ...more,
});
const board = (root: string, ...ids: string[]) =>
  cardsOf({ root, snapshot: '', tickets: ids.map((id) => ticket(id)) });

test('a drop among the cards of other projects orders a ticket within its own', () => {
  const own = board('/b', 'T-1', 'T-2', 'T-3');
  const shown = [...board('/a', 'T-9'), ...own, ...board('/c', 'T-1')];
  const before = (gap: number) => {
    const operation = toGap(own[1]!, gap, shown, own);
    return operation?.op === 'reorder' ? operation.before : 'no move';
  };
  expect([0, 1, 2, 3, 4, 5].map(before)).toEqual(['T-1', 'T-1', 'no move', 'no move', null, null]);
});

test('a drop after the last card that a filter shows stays ahead of the hidden ones', () => {
  const own = board('/a', 'T-1', 'T-2', 'T-3');
  expect(toGap(own[0]!, 2, own.slice(0, 2), own)).toMatchObject({ ticket: 'T-1', before: 'T-3' });
});

test('each word of the filter may match the project or the ticket', () => {
  const tickets = [ticket('T-1', { fields: [['blocker', 'No Flour']], priority: 1 })];
  const [card] = cardsOf({ root: '/shop', snapshot: '', tickets });
  const passes = (text: string, priority: number | null = null) =>
    matcher({ text, priority, workable: false }, 'Shop')(card!);
  expect(['shop flour t-1', 'shop cake'].map((text) => passes(text))).toEqual([true, false]);
  expect([0, 1].map((priority) => passes('', priority))).toEqual([false, true]);
});
