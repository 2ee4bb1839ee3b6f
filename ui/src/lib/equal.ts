/** `next`, with each value that equals the one in `previous` replaced by that very object. */
export function keepEqual<T extends object>(previous: T | undefined, next: T): T {
  const merged = { ...next };
  if (!previous) return merged;
  for (const key of Object.keys(next) as (keyof T)[]) {
    if (JSON.stringify(previous[key]) === JSON.stringify(next[key])) merged[key] = previous[key];
  }
  return merged;
}
