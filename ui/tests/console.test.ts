import { expect, test } from 'vitest';
import type {
  Channel,
  TranscriptContent,
  TranscriptEntry,
  TranscriptPage,
  TranscriptSpan,
} from '../src/api/types';
import { rowAt, rowsOf, screenText } from '../src/views/run/console/rows';
import { Transcript } from '../src/views/run/console/transcript.svelte';
import { inputQueue } from '../src/views/run/terminal/input-queue';

const line = (channel: Channel, text: string): TranscriptContent => ({
  kind: 'line',
  channel,
  text,
});
const call = (id: string): TranscriptContent => ({
  kind: 'tool_call',
  id,
  name: 'Bash',
  summary: 'ls',
  input: '',
});
const result = (id: string): TranscriptContent => ({
  kind: 'tool_result',
  id,
  status: 'ok',
  output: '',
});
const entries = (...contents: TranscriptContent[]): TranscriptEntry[] =>
  contents.map((content, at) => ({ at, content, hidden: 0 }));

test('agent lines are one message, and a result joins its call', () => {
  const said = [line('agent', '# Plan'), line('agent', '- one')];
  const rows = rowsOf(entries(...said, call('a'), line('stdout', 'x'), result('a'), result('b')));
  expect(rows).toMatchObject([
    { kind: 'message', at: 0, text: '# Plan\n- one' },
    { kind: 'tool', call: { at: 2 }, result: { at: 4 } },
    { kind: 'text', at: 3 },
    { kind: 'tool', result: { at: 5 } },
  ]);
  expect([1, 3, 4].map((at) => rowAt(rows, at))).toEqual([0, 2, 1]);
});

test('an id that is used again starts a new call', () => {
  const rows = rowsOf(entries(call('a'), result('a'), call('a')));
  expect(rows.map((row) => row.kind === 'tool' && row.result?.at)).toEqual([1, undefined]);
});

test('a screen loses its escapes, even one that is cut between two pieces', () => {
  const pieces = ['\x1b[3', '1mred\x1b[0m\r\n\x1b]0;title\x07next\x1b[2Cword'];
  const rows = rowsOf(entries(...pieces.map((data) => ({ kind: 'screen' as const, data }))));
  expect(rows).toMatchObject([{ text: 'red\nnext word' }]);
  expect(screenText('\x1b[?25l\x1b(B\x1b]8;;x\x1b\\a')).toBe('a');
});

/** A transcript in which line `n` starts at offset `n`. Its last line may be unfinished. */
function file(length: number) {
  const state = { length, unfinished: '', linesRead: 0 };
  const read = (span: TranscriptSpan): Promise<TranscriptPage> => {
    const count = 'count' in span ? span.count : 1;
    const at = span.span === 'last' ? state.length : span.at;
    const [start, end] =
      span.span === 'from'
        ? [at, Math.min(state.length, at + count)]
        : [Math.max(0, at - count), at];
    const page = Array.from({ length: end - start }, (_, index) => start + index).map((at) => ({
      at,
      hidden: 0,
      content: line('stdout', (at === state.length - 1 && state.unfinished) || String(at)),
    }));
    state.linesRead += page.length;
    const is_last = end === state.length;
    const next = is_last && state.unfinished ? end - 1 : end;
    return Promise.resolve({ entries: page, start, next, is_last, length: state.length });
  };
  const transcript = new Transcript(read, 100);
  const span = () => [
    transcript.entries[0]?.at,
    transcript.entries.at(-1)?.at,
    transcript.entries.length,
  ];
  return { state, transcript, span };
}

test('an unfinished line is replaced when it comes again', async () => {
  const { state, transcript } = file(2);
  state.unfinished = 'hal';
  await transcript.grew();
  Object.assign(state, { length: 3, unfinished: '' });
  await transcript.grew(3);
  const texts = ['0', '1', '2'].map((text) => line('stdout', text));
  expect(transcript.entries.map(({ content }) => content)).toEqual(texts);
});

test('a flood is not read, and the skipped lines can be scrolled back to', async () => {
  const { state, transcript, span } = file(10);
  await transcript.grew();
  state.length = 1_000_000;
  await transcript.grew(state.length);
  expect([span(), state.linesRead]).toEqual([[999_950, 999_999, 50], 60]);
  transcript.isFollowing = false;
  for (let page = 0; page < 3; page += 1) await transcript.loadEarlier();
  expect([span(), transcript.reachesEnd]).toEqual([[999_800, 999_899, 100], false]);
  for (let page = 0; page < 2; page += 1) await transcript.loadLater();
  expect([span(), transcript.reachesEnd]).toEqual([[999_900, 999_999, 100], true]);
});

test('what the user has scrolled to is not pushed out by new lines', async () => {
  const { state, transcript, span } = file(5000);
  await transcript.goTo(70);
  state.length = 6000;
  await transcript.grew(state.length);
  expect(span()).toEqual([20, 119, 100]);
  await transcript.follow();
  expect(span()).toEqual([5950, 5999, 50]);
});

test('input keeps its order, and goes on after a refusal', async () => {
  const [given, refusals]: [unknown[], unknown[]] = [[], []];
  const give = inputQueue(
    (input) => (given.push(input) === 1 ? Promise.reject(new Error('no')) : Promise.resolve()),
    (error) => refusals.push(error),
  );
  for (const data of 'abc') give({ type: 'keys', data });
  for (const columns of [80, 90]) give({ type: 'resize', columns, rows: 20 });
  give({ type: 'keys', data: 'd' });
  expect(given).toHaveLength(1);
  await new Promise((done) => setTimeout(done));
  expect(given).toEqual([
    { type: 'keys', data: 'a' },
    { type: 'keys', data: 'bc' },
    { type: 'resize', columns: 90, rows: 20 },
    { type: 'keys', data: 'd' },
  ]);
  expect(refusals).toHaveLength(1);
});
