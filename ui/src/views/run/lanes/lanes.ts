// From a transcript's entries to a lane for each worker.

import type { Lane, TranscriptEntry, WorkerStatus } from '../../../api/types';
import { crewOf, is } from '../console/rows';

export interface Worker extends Lane {
  task: string;
  status: WorkerStatus;
  detail: string;
  isKept: boolean;
  /** Its messages and calls, as they would stand outside a lane. */
  entries: readonly TranscriptEntry[];
}

/** A worker whose beginning was cut from the transcript still gets a lane. */
const UNTOLD = { task: '', status: 'working', detail: '', isKept: false, entries: [] } as const;

/** A worker that has no news stays the same object, so that its lane is not drawn again. */
export function withNews(known: readonly Worker[], news: readonly TranscriptEntry[]): Worker[] {
  const workers = new Map(known.map((worker) => [worker.id, worker]));
  for (const entry of news) {
    if (!is(entry, 'in_lane')) continue;
    const { lane, record } = entry.content;
    const worker = workers.get(lane.id) ?? { ...lane, ...UNTOLD };
    if (record.kind === 'worker') {
      const { task, status, detail, is_kept: isKept } = record;
      workers.set(lane.id, { ...worker, task, status, detail, isKept });
    } else {
      const entries = [...worker.entries, ...outOfLane({ ...entry, content: record })];
      workers.set(lane.id, { ...worker, entries });
    }
  }
  return [...workers.values()];
}

function outOfLane(entry: TranscriptEntry): TranscriptEntry[] {
  if (!is(entry, 'message')) return [entry];
  const { text, is_thought } = entry.content;
  const lines = is_thought || entry.hidden > 0 ? [text] : [...text.split('\n'), ''];
  const channel = is_thought ? 'thought' : 'agent';
  return lines.map((text) => ({ ...entry, content: { kind: 'line', channel, text } }));
}

export function membersOf(workers: readonly Worker[], crew: string): Worker[] {
  return workers.filter((worker) => crewOf(worker) === crew).sort((a, b) => a.number - b.number);
}
