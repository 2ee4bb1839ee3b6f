/** Follows `source` once it has stood still for `delay` milliseconds. Needs a component. */
export function debounced<T>(source: () => T, delay: number): { readonly current: T } {
  let current = $state.raw(source());
  $effect(() => {
    const latest = source();
    const timer = setTimeout(() => (current = latest), delay);
    return () => clearTimeout(timer);
  });
  return {
    get current() {
      return current;
    },
  };
}
