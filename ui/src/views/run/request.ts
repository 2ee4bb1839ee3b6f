export interface RequestLine {
  kind: 'file' | 'hunk' | 'added' | 'removed' | 'plain';
  text: string;
}

const HUNK = /^@@ -\d+(?:,(\d+))? \+\d+(?:,(\d+))? @@/;

/** A request's detail, with the lines of any diff in it told apart from a command's. */
export function requestLines(detail: string): RequestLine[] {
  const raw = detail.split('\n');
  const lines: RequestLine[] = [];
  // Counted, because a removed line may itself look like a header.
  let [old, fresh] = [0, 0];
  for (let at = 0; at < raw.length; at += 1) {
    const text = raw[at]!;
    const hunk = HUNK.exec(text);
    if (old > 0 || fresh > 0) {
      const kind = text.startsWith('+') ? 'added' : text.startsWith('-') ? 'removed' : 'plain';
      if (kind !== 'added') old -= 1;
      if (kind !== 'removed') fresh -= 1;
      lines.push({ kind, text });
    } else if (text.startsWith('--- ') && raw[at + 1] === `+++ ${text.slice(4)}`) {
      lines.push({ kind: 'file', text: text.slice(4) });
      at += 1;
    } else {
      if (hunk) [old, fresh] = [Number(hunk[1] ?? 1), Number(hunk[2] ?? 1)];
      lines.push({ kind: hunk ? 'hunk' : 'plain', text });
    }
  }
  return lines;
}
