import { StringStream, type StreamParser } from '@codemirror/language';
import type { ChangedLine } from '../../api/types';

export type Style = 'keyword' | 'string' | 'value' | 'name' | 'type' | 'comment' | 'mark';
export interface Piece {
  text: string;
  style?: Style;
}
export type Parser = StreamParser<unknown>;

/** Lines are coloured in runs of this many, so a jump to the end of a long diff costs one run. */
const RUN = 400;
const INDENT = 4;
/** A masked secret, and characters that are invisible or would reorder the line. */
const MARKS = /(\[REDACTED:[a-z_]+\]|(?!\t)[\p{Cc}\u202a-\u202e\u2066-\u2069])/u;

const STYLES: [RegExp, Style][] = [
  [/comment|quote/, 'comment'],
  [/property|attribute|def|link/, 'name'],
  [/string/, 'string'],
  [/keyword|tag|header|heading/, 'keyword'],
  [/number|atom|bool|meta/, 'value'],
  [/type|builtin|standard|className/, 'type'],
];

/** Gives the pieces of a hunk's line. Without a parser only marks stand out. */
export function colourer(parser?: Parser): (hunk: ChangedLine[], index: number) => Piece[] {
  const runs = new WeakMap<ChangedLine, Piece[][]>();
  return (hunk, index) => {
    const start = index - (index % RUN);
    const run = runs.get(hunk[start]!) ?? colourRun(hunk.slice(start, start + RUN), parser);
    runs.set(hunk[start]!, run);
    return run[index - start] ?? [];
  };
}

/** The old and the new text each have their own state: a removed `/*` opens no comment in the new. */
function colourRun(lines: ChangedLine[], parser?: Parser): Piece[][] {
  const [before, after] = [parser?.startState?.(INDENT), parser?.startState?.(INDENT)];
  return lines.map(({ text, old, new: now }) => {
    let pieces: Piece[] = [{ text }];
    if (parser && old !== null) pieces = tokens(text, parser, before);
    if (parser && now !== null) pieces = tokens(text, parser, after);
    return withMarks(text, pieces);
  });
}

function tokens(text: string, parser: Parser, state: unknown): Piece[] {
  const [stream, pieces] = [new StringStream(text, INDENT, INDENT), [] as Piece[]];
  try {
    if (text === '') parser.blankLine?.(state, INDENT);
    // A parser may change state without moving on, but not for ever.
    for (let stalls = 0; !stream.eol() && stalls < 10; stream.start = stream.pos) {
      const name = parser.token(stream, state) ?? '';
      stalls = stream.pos > stream.start ? 0 : stalls + 1;
      const [style, last] = [STYLES.find(([names]) => names.test(name))?.[1], pieces.at(-1)];
      if (last && last.style === style) last.text += stream.current();
      else pieces.push({ text: stream.current(), style });
    }
  } catch {
    // A hunk starts anywhere, and may close a block that the parser never saw opened.
  }
  return [...pieces, { text: text.slice(stream.start) }];
}

function withMarks(text: string, pieces: Piece[]): Piece[] {
  let at = 0;
  return text.split(MARKS).flatMap((part, index): Piece[] => {
    const [from, to] = [at, (at += part.length)];
    if (index % 2 === 0) return slice(pieces, from, to);
    const code = `<U+${part.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}>`;
    return [{ text: part.length > 1 ? part : code, style: 'mark' }];
  });
}

function slice(pieces: Piece[], from: number, to: number): Piece[] {
  let at = 0;
  return pieces.flatMap((piece) => {
    const text = piece.text.slice(Math.max(from - at, 0), Math.max(to - at, 0));
    at += piece.text.length;
    return text ? [{ ...piece, text }] : [];
  });
}
