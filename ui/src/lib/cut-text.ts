const LONGEST_TOOLTIP = 1000;

/** Gives the text under the pointer a tooltip, but only while some of it is cut off. */
export function titleCutText({ target }: PointerEvent): void {
  const text = target instanceof Element ? target.closest<HTMLElement>('.clip, .clamp') : null;
  if (!text || (text.title && text.dataset.cut === undefined)) return;
  const isCut = text.scrollWidth > text.clientWidth || text.scrollHeight > text.clientHeight + 1;
  text.toggleAttribute('data-cut', isCut);
  if (isCut) text.title = text.innerText.slice(0, LONGEST_TOOLTIP);
  else text.removeAttribute('title');
}

/** In pixels, in the window's font at this size. */
export function widthOfText(text: string, size: number): number {
  const canvas = document.createElement('canvas').getContext('2d');
  if (!canvas) return 0;
  canvas.font = `${size}px ${getComputedStyle(document.body).fontFamily}`;
  return canvas.measureText(text).width;
}
