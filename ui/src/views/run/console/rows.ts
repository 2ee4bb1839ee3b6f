// From a transcript's entries to the rows of a console.

import type { Lane, TranscriptContent, TranscriptEntry } from '../../../api/types';
import { markdownBlocks } from '../../files/text';

/** A longer line is folded, and so is not read as Markdown. */
const LONGEST_PROSE = 3900;
const SCREEN_BLOCK = 2000;

export type Entry<Kind extends TranscriptContent['kind']> = TranscriptEntry & {
  content: Extract<TranscriptContent, { kind: Kind }>;
};

export interface ToolRow {
  kind: 'tool';
  /** Either may lie outside the entries that are held. */
  call?: Entry<'tool_call'>;
  result?: Entry<'tool_result'>;
}

/** `at` is where its first entry starts. */
export type Row = { key: string; at: number } & (
  | ToolRow
  | { kind: 'message' | 'said' | 'screen'; text: string }
  | { kind: 'text'; entry: Entry<'line' | 'notice'> }
  | { kind: 'cut'; bytes: number }
);

/** Stands for all that the workers of one prompt did. */
export type LanesRow = { kind: 'lanes'; key: string; at: number; crew: string };

export function crewOf({ id }: Lane): string {
  return id.replace(/-\d+$/, '');
}

export function is<Kind extends TranscriptContent['kind']>(
  entry: TranscriptEntry | undefined,
  ...kinds: Kind[]
): entry is Entry<Kind> {
  return kinds.includes(entry?.content.kind as Kind);
}

/** Whose passage a line is a part of, if it does not stand alone. */
function speakerOf(entry: TranscriptEntry | undefined): 'agent' | 'user' | null {
  if (!is(entry, 'line') || entry.hidden > 0) return null;
  const { channel, text } = entry.content;
  return (channel === 'agent' || channel === 'user') && text.length <= LONGEST_PROSE
    ? channel
    : null;
}

export function rowsOf(entries: readonly TranscriptEntry[]): Row[] {
  const rows: Row[] = [];
  const openCalls = new Map<string, Row & ToolRow>();
  let [prose, screen]: [Entry<'line'>[], Entry<'screen'>[]] = [[], []];
  let screenLength = 0;
  entries.forEach((entry, index) => {
    const [{ at, content }, following] = [entry, entries[index + 1]];
    const key = String(at);
    const speaker = speakerOf(entry);
    if (speaker && is(entry, 'line')) {
      prose.push(entry);
      if (speakerOf(following) === speaker) return;
      rows.push(...(speaker === 'agent' ? messageRows(prose) : [saidRow(prose)]));
      prose = [];
    } else if (is(entry, 'screen')) {
      screen.push(entry);
      screenLength += entry.content.data.length;
      const isFull = screenLength >= SCREEN_BLOCK * (entry.content.data.endsWith('\n') ? 1 : 8);
      if (is(following, 'screen') && !isFull) return;
      rows.push(...screenRows(screen));
      [screen, screenLength] = [[], 0];
    } else if (is(entry, 'tool_call', 'tool_result')) {
      const { id } = entry.content;
      const row = openCalls.get(id) ?? { kind: 'tool', key, at };
      if (!openCalls.delete(id)) rows.push(row);
      if (is(entry, 'tool_result')) row.result = entry;
      if (is(entry, 'tool_call')) openCalls.set(id, Object.assign(row, { call: entry }));
    } else if (is(entry, 'line', 'notice')) {
      rows.push({ kind: 'text', key, at, entry });
    } else if (content.kind === 'cut') {
      rows.push({ kind: 'cut', key, at, bytes: content.bytes });
    }
  });
  return rows;
}

/** The rows, with those for lanes where each crew is first heard of. */
export function rowsWithLanes(entries: readonly TranscriptEntry[]): (Row | LanesRow)[] {
  const [rows, crews] = [rowsOf(entries), new Map<string, LanesRow>()];
  for (const { at, content } of entries) {
    const crew = content.kind === 'in_lane' && crewOf(content.lane);
    if (crew && !crews.has(crew)) crews.set(crew, { kind: 'lanes', key: `of ${crew}`, at, crew });
  }
  return crews.size === 0 ? rows : [...rows, ...crews.values()].sort((a, b) => a.at - b.at);
}

/** A long message becomes several rows, so that only the part in view is parsed. */
function messageRows(lines: Entry<'line'>[]): Row[] {
  let taken = 0;
  return markdownBlocks(lines.map(({ content }) => content.text)).flatMap((text, index) => {
    const { at } = lines[Math.min(taken, lines.length - 1)]!;
    taken += text.split('\n').length;
    return text.trim() ? [{ kind: 'message', key: `${lines[0]!.at}+${index}`, at, text }] : [];
  });
}

function saidRow(lines: Entry<'line'>[]): Row {
  const { at } = lines[0]!;
  const text = lines.map(({ content }) => content.text).join('\n');
  return { kind: 'said', key: String(at), at, text: text.trimEnd() };
}

function screenRows(pieces: Entry<'screen'>[]): Row[] {
  const { at } = pieces[0]!;
  const text = screenText(pieces.map(({ content }) => content.data).join(''));
  return text.trim() ? [{ kind: 'screen', key: String(at), at, text }] : [];
}

/* eslint-disable no-control-regex -- a terminal speaks in control characters */
/** A terminal's output without its escape sequences. A move of the cursor parts the words. */
export function screenText(data: string): string {
  return data
    .replace(/\x1b\[[\d;]*[BEHf]/g, '\n')
    .replace(/\x1b\[\d*[CG]/g, ' ')
    .replace(/\x1b(\[[0-?]*[ -/]*[@-~]?|[\]P^_][^\x07\x1b]*\x07?|[ -/]*[0-~]?)/g, '')
    .replace(/\r+\n?/g, '\n')
    .replace(/[\x00-\x08\x0b-\x1f\x7f]/g, '')
    .replace(/\n{3,}/g, '\n\n')
    .replace(/^\n+|\n+$/g, '');
}
/* eslint-enable no-control-regex */

/** The row that shows the entry at this offset, or -1. */
export function rowAt(rows: readonly (Row | LanesRow)[], at: number): number {
  const joined = rows.findIndex((row) => row.kind === 'tool' && row.result?.at === at);
  return joined >= 0 ? joined : rows.findLastIndex((row) => row.at <= at);
}

/** The part of an entry that may be long. */
export function textOf(entry: TranscriptEntry): string {
  const content = entry.content.kind === 'in_lane' ? entry.content.record : entry.content;
  if (content.kind === 'tool_call') return content.input || content.summary;
  if (content.kind === 'tool_result') return content.output;
  return 'text' in content ? content.text : '';
}
