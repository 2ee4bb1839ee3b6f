import { expect, test } from 'vitest';
import type { ChangeDiff, ChangedFile, ChangedLine, DiffSide } from '../src/api/types';
import { colourer } from '../src/views/changes/colouring';
import { parserFor } from '../src/views/changes/languages';
import { notesOn } from '../src/views/changes/notes';

async function coloured(path: string, ...lines: string[]): Promise<string[]> {
  const hunk = lines.map((line): ChangedLine => ({
    old: line.startsWith('+') ? null : 1,
    new: line.startsWith('-') ? null : 1,
    text: line.slice(1),
    cut: 0,
  }));
  const colour = colourer(await parserFor(path));
  return hunk.map((_, index) =>
    colour(hunk, index)
      .map(({ text, style }) => (style ? `${style}‹${text}›` : text))
      .join(''),
  );
}

test.each([
  ['a.rs', 'match', 'keyword'],
  ['src/a.test.TS', '"x"', 'string'],
  ['a.py', '# x', 'comment'],
  ['a.go', 'func', 'keyword'],
  ['a.c', '12', 'value'],
  ['a.json', 'true', 'value'],
  ['web/Dockerfile', 'FROM', 'keyword'],
  ['BOARD.md', 'T-12', 'value'],
])('%s is coloured', async (path, text, style) => {
  expect(await coloured(path, `+${text}`)).toEqual([`${style}‹${text}›`]);
});

test('a comment opened by a removed line does not colour the added ones', async () => {
  expect(await coloured('a.c', '-/* off', '+1', '-2')).toEqual([
    'comment‹/* off›',
    'value‹1›',
    'comment‹2›',
  ]);
});

test('masks and invisible characters stand out in any file', async () => {
  expect(await coloured('notes', '+a=[REDACTED:token]\t\u202eb')).toEqual([
    'a=mark‹[REDACTED:token]›\tmark‹<U+202E>›b',
  ]);
});

test.each(['a.rs', 'a.py', 'a.rb', 'a.ts', 'a.css', 'a.html', 'a.yml', 'a.sh', 'a.toml', 'a.go'])(
  'a hunk of %s that starts mid-block keeps its text',
  async (path) => {
    const lines = ['  })]} end </p>', '', '"""open \\', '\t*/ é😀'];
    const shown = await coloured(path, ...lines.map((line) => ` ${line}`));
    expect(
      shown.map((line) => line.replace(/(keyword|string|value|name|type|comment)‹|›/g, '')),
    ).toEqual(lines);
  },
);

test('notes say what the lines cannot', () => {
  const file = { path: 'a', kind: 'modified', staging: 'unstaged', can_commit: true };
  const notes = (old: DiffSide, now: DiffSide) =>
    notesOn(file as ChangedFile, { old, new: now } as ChangeDiff);
  const text = {
    kind: 'text',
    encoding: 'UTF-8',
    has_crlf: false,
    lacks_final_newline: false,
    is_executable: false,
  } as const;
  expect(notes(text, text)).toEqual([]);
  expect(notes({ kind: 'absent' }, text)).toEqual([]);
  expect(notes(text, { ...text, is_executable: true, has_crlf: true })).toEqual([
    'Not executable → Executable',
    'LF → CRLF',
  ]);
  expect(notes(text, { kind: 'binary', size: 1200, is_executable: false })).toEqual([
    'Was: text',
    'Now: binary, 1,200 bytes',
  ]);
});
