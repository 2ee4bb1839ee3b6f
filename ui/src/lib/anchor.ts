/**
 * Keeps what is on screen in place when a part above it changes height, as one that loads late does.
 * WebKit has no scroll anchoring, so this stands in for the browser's own everywhere.
 */
export function anchorScrolling(column: HTMLElement): () => void {
  const scroller = column.parentElement;
  if (!scroller) throw new Error('a column needs a scrolling parent');
  scroller.style.setProperty('overflow-anchor', 'none');
  const heights = new WeakMap<Element, number>();
  const observer = new ResizeObserver(() => {
    for (const part of column.children) {
      const { top, height } = part.getBoundingClientRect();
      const before = heights.get(part) ?? height;
      heights.set(part, height);
      const wasAbove = top + before <= scroller.getBoundingClientRect().top;
      if (wasAbove && height !== before) scroller.scrollTop += height - before;
    }
  });
  for (const part of column.children) observer.observe(part);
  return () => observer.disconnect();
}
