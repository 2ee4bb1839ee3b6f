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
