const DELAY = 250;

/** Which verdict badge is showing its first findings. */
class Peek {
  current: { root: string; box: DOMRect } | null = $state.raw(null);
  #anchor: Element | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  show(anchor: Element, root: string): void {
    clearTimeout(this.#timer);
    this.#anchor = anchor;
    const open = () => (this.current = { root, box: anchor.getBoundingClientRect() });
    this.#timer = setTimeout(open, DELAY);
  }

  /** With an anchor, only if it is that one's. */
  hide(anchor = this.#anchor): void {
    if (anchor !== this.#anchor) return;
    clearTimeout(this.#timer);
    this.current = null;
  }
}

export const peek = new Peek();
