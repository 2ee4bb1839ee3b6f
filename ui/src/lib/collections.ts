export function groupBy<T>(items: readonly T[], key: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const name = key(item);
    const group = groups.get(name);
    if (group) group.push(item);
    else groups.set(name, [item]);
  }
  return groups;
}

/** Gives each item a key that is unique even where `name` repeats, as it does in a broken file. */
export function keyed<T>(items: readonly T[], name: (item: T) => string): (T & { key: string })[] {
  const seen = new Map<string, number>();
  return items.map((item) => {
    const base = name(item);
    const repeat = (seen.get(base) ?? 0) + 1;
    seen.set(base, repeat);
    return { ...item, key: `${base}#${repeat}` };
  });
}

/** Two sorted lists as one, with few comparisons when the second is short. */
export function mergeSorted<T>(long: T[], short: T[], order: (a: T, b: T) => number): T[] {
  const merged: T[] = [];
  let taken = 0;
  for (const item of short) {
    let [low, high] = [taken, long.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (order(long[middle]!, item) < 0) low = middle + 1;
      else high = middle;
    }
    while (taken < low) merged.push(long[taken++]!);
    merged.push(item);
  }
  return merged.concat(long.slice(taken));
}
