import type { Text } from '@codemirror/state';

/** How far beyond the change in length a moved line is looked for. */
const SEARCH_MARGIN = 200;

export function splitPath(path: string): [folder: string, name: string] {
  const cut = path.lastIndexOf('/');
  return [path.slice(0, Math.max(cut, 0)), path.slice(cut + 1)];
}

/** One change that makes `before` into `after` and spares both ends, so that the cursor stays. */
export function difference(before: string, after: string) {
  const shortest = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shortest && before[head] === after[head]) head += 1;
  while (head + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail += 1;
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}

/** Findings count lines in the saved file. This is where such a line is in the edited text. */
export function locate(saved: Text, edited: Text, line: number): number {
  const wanted = line <= saved.lines ? saved.line(line).text : undefined;
  const reach = Math.abs(edited.lines - saved.lines) + SEARCH_MARGIN;
  const holds = (it: number) => it >= 1 && it <= edited.lines && edited.line(it).text === wanted;
  for (let distance = 0; distance <= reach; distance += 1) {
    const found = [line + distance, line - distance].find(holds);
    if (found) return found;
  }
  return Math.min(line, edited.lines);
}

/** Indents JSON token by token, since parsing it would round numbers and drop repeated keys. */
export function formatJson(json: string): string {
  JSON.parse(json);
  let depth = 0;
  const newLine = () => `\n${'  '.repeat(depth)}`;
  return json.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|\{\s*\}|\[\s*\]|[{}[\],:]|\s+/g, (token) => {
    if (token.startsWith('"')) return token;
    if (token === '{' || token === '[') return ((depth += 1), token + newLine());
    if (token === '}' || token === ']') return ((depth -= 1), newLine() + token);
    if (token === ',') return token + newLine();
    return token === ':' ? ': ' : token.replace(/\s+/, '');
  });
}

const BLOCK = { usual: 100, longest: 1000 };

/** Cuts Markdown where no construct is open, so that only what is in view need be parsed. */
export function markdownBlocks(lines: Iterable<string>): string[] {
  const blocks: string[] = [];
  let [block, fence]: [string[], string | null] = [[], null];
  for (const line of lines) {
    const isFresh = fence === null && block.at(-1) === '' && /^\S/.test(line);
    if (block.length >= (isFresh ? BLOCK.usual : BLOCK.longest)) {
      blocks.push(block.join('\n'));
      block = fence === null ? [] : [fence];
    }
    block.push(line);
    const mark = /^ {0,3}(`{3,}(?!.*`)|~{3,})/.exec(line)?.[1];
    if (mark && fence === null) fence = mark;
    else if (fence !== null && mark?.startsWith(fence)) fence = null;
  }
  return [...blocks, block.join('\n')];
}
