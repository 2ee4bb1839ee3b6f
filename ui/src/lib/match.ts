/** Where `query` first occurs in `text`, in any case; an empty range if it does not. */
export function matchRange(text: string, query: string): [number, number] {
  const literal = query.trim().replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const found = new RegExp(literal, 'iu').exec(text);
  return found ? [found.index, found.index + found[0].length] : [0, 0];
}
