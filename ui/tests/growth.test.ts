import { expect, test } from 'vitest';
import type { Run } from '../src/api/types';
import { runs } from '../src/state/runs.svelte';
import { reviewOf } from '../src/views/changes/reviews';

test('only runs that need nothing more are forgotten, the oldest first', () => {
  const hear = (id: string, outcome: Run['outcome'], seen: boolean) =>
    runs.merge([{ id, outcome, seen } as Run], []);
  hear('live', 'running', true);
  hear('unseen', 'failed', false);
  for (let number = 0; number <= 200; number++) hear(`past ${number}`, 'done', true);
  const known = ['live', 'unseen', 'past 0', 'past 1', 'past 200'].filter(runs.get);
  expect(known).toEqual(['live', 'unseen', 'past 1', 'past 200']);
});

test('a review outlasts visits to many other projects only if it holds work', () => {
  const [idle, typed] = [reviewOf('/idle'), reviewOf('/typed')];
  typed.message = 'Mend the export';
  expect(reviewOf('/idle')).toBe(idle);
  for (let number = 0; number < 20; number++) reviewOf(`/other-${number}`);
  expect(reviewOf('/typed')).toBe(typed);
  expect(reviewOf('/idle')).not.toBe(idle);
});
