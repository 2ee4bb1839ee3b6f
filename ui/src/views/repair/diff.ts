import type { FileDiff } from '../../api/types';

export interface DiffLine {
  kind: 'added' | 'removed' | 'same' | 'remark';
  sign: string;
  /** The text before, within and after the part that differs from the line's counterpart. */
  parts: [string, string, string];
}

const KINDS: Record<string, DiffLine['kind']> = { '+': 'added', '-': 'removed', ' ': 'same' };

/** Sealing moves hundreds of lines, which would bury the changes that need a look. */
export function logsLast(diffs: readonly FileDiff[]): FileDiff[] {
  const isLog = ({ file }: FileDiff) => Number(/\/LOG(-\d+)?\.md$/.test(file));
  return diffs.toSorted((a, b) => isLog(a) - isLog(b));
}

/** The lines of one file's unified diff, without the two that name the file. */
export function diffLines(diff: string): DiffLine[] {
  const raw = diff.replace(/^--- .*\n\+\+\+ .*\n/, '').split('\n');
  const lines = raw.filter(Boolean).map((line): DiffLine => {
    const kind = KINDS[line.charAt(0)];
    return kind
      ? { kind, sign: line.charAt(0), parts: [line.slice(1), '', ''] }
      : { kind: 'remark', sign: '', parts: [line.replace(/^[#\\] /, ''), '', ''] };
  });
  const runEnd = (start: number, kind: DiffLine['kind']) => {
    while (lines[start]?.kind === kind) start += 1;
    return start;
  };
  for (let start = 0; start < lines.length;) {
    const middle = runEnd(start, 'removed');
    const end = runEnd(middle, 'added');
    if (end - middle === middle - start) {
      lines.slice(start, middle).forEach((old, index) => mark(old, lines[middle + index]!));
    }
    start = Math.max(end, start + 1);
  }
  return lines;
}

function mark(...pair: [DiffLine, DiffLine]): void {
  const [a, b] = [[...pair[0].parts[0]], [...pair[1].parts[0]]];
  const most = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < most && a[head] === b[head]) head += 1;
  while (head + tail < most && a.at(-1 - tail) === b.at(-1 - tail)) tail += 1;
  const split = (all: string[]): DiffLine['parts'] => [
    all.slice(0, head).join(''),
    all.slice(head, all.length - tail).join(''),
    all.slice(all.length - tail).join(''),
  ];
  [pair[0].parts, pair[1].parts] = [split(a), split(b)];
}
