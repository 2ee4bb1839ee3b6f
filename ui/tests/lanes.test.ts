import { expect, test } from 'vitest';
import type { TranscriptEntry, TranscriptRecord, WorkerStatus } from '../src/api/types';
import { rowsOf, rowsWithLanes } from '../src/views/run/console/rows';
import { membersOf, withNews } from '../src/views/run/lanes/lanes';

const inLane = (at: number, id: string, record: TranscriptRecord): TranscriptEntry => ({
  at,
  hidden: 0,
  content: { kind: 'in_lane', lane: { id, number: Number(id.at(-1)) }, record },
});
const status = (status: WorkerStatus): TranscriptRecord => ({
  kind: 'worker',
  task: 'Paint',
  status,
  detail: '',
  is_kept: false,
});
const says = (text: string): TranscriptRecord => ({ kind: 'message', text, is_thought: false });

const ENTRIES: TranscriptEntry[] = [
  inLane(1, 'aa-2', status('waiting')),
  inLane(2, 'aa-1', says('One')),
  inLane(3, 'aa-2', { kind: 'tool_call', id: 'c', name: 'bash', summary: 'ls', input: '' }),
  inLane(4, 'aa-1', says('Two')),
  inLane(5, 'aa-2', { kind: 'tool_result', id: 'c', status: 'ok', output: '' }),
  { at: 6, hidden: 0, content: { kind: 'line', channel: 'agent', text: 'Summary' } },
  inLane(7, 'bb-1', status('failed')),
];

test('each prompt has one row of lanes, in its place', () => {
  expect(rowsWithLanes(ENTRIES).map(({ kind, at }) => [kind, at])).toEqual([
    ['lanes', 1],
    ['message', 6],
    ['lanes', 7],
  ]);
});

test('a lane holds only its own worker, however the transcript is paged', () => {
  const workers = withNews(withNews([], ENTRIES.slice(0, 3)), ENTRIES.slice(3));
  expect(workers).toEqual(withNews([], ENTRIES));
  const [first, second] = membersOf(workers, 'aa').map(({ entries }) => rowsOf(entries));
  expect(first?.map((row) => 'text' in row && row.text).join('\n')).toMatch(/^One\n\n+Two\n*$/);
  expect(second).toMatchObject([{ kind: 'tool', call: { at: 3 }, result: { at: 5 } }]);
  expect(membersOf(workers, 'bb')).toMatchObject([{ status: 'failed', entries: [] }]);
});
