import type { Section } from '../../api/types';
import type { Card } from './cards';

const THRESHOLD = 5;
/** Within this distance of a column's top or bottom, it scrolls. */
const EDGE = 28;

export interface Drop {
  column: Section;
  /** The card that the pointer is on, and whether on its lower half. */
  over?: { key: string; below: boolean };
}

/** A card being dragged. It uses pointer events, since web views differ on native dragging. */
export class Drag {
  card: Card | null = $state.raw(null);
  drop: Drop | null = $state.raw(null);
  x = $state(0);
  y = $state(0);

  constructor(private readonly ondrop: (card: Card, drop: Drop) => void) {}

  begin(start: PointerEvent, card: Card): void {
    if (start.button !== 0) return;
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const scrolling = setInterval(() => this.#scrollAtEdge(), 30);
    const end = () => {
      listening.abort();
      clearInterval(scrolling);
      [this.card, this.drop] = [null, null];
    };
    const onmove = ({ clientX, clientY }: PointerEvent) => {
      [this.x, this.y] = [clientX, clientY];
      const distance = Math.hypot(clientX - start.clientX, clientY - start.clientY);
      if (distance > THRESHOLD) this.card = card;
      if (this.card) this.drop = dropAt(clientX, clientY);
    };
    const onup = () => {
      const { drop } = this;
      if (this.card) swallowNextClick();
      if (drop) this.ondrop(card, drop);
      end();
    };
    addEventListener('pointermove', onmove, options);
    addEventListener('pointerup', onup, options);
    addEventListener('pointercancel', end, options);
    addEventListener('keydown', ({ key }) => key === 'Escape' && end(), options);
  }

  #scrollAtEdge(): void {
    const list = this.card && document.elementFromPoint(this.x, this.y)?.closest('[role=grid]');
    if (!list) return;
    const { top, bottom } = list.getBoundingClientRect();
    const pull = Math.min(0, this.y - top - EDGE) + Math.max(0, this.y - bottom + EDGE);
    list.scrollBy(0, pull);
    if (pull !== 0) this.drop = dropAt(this.x, this.y);
  }
}

function dropAt(x: number, y: number): Drop | null {
  const element = document.elementFromPoint(x, y);
  const column = element?.closest<HTMLElement>('[data-drop]')?.dataset.drop as Section | undefined;
  if (!column) return null;
  const item = element?.closest<HTMLElement>('[data-card]');
  if (!item?.dataset.card) return { column };
  const { top, height } = item.getBoundingClientRect();
  return { column, over: { key: item.dataset.card, below: y > top + height / 2 } };
}

/** Letting go over the card's own place would otherwise open it. */
function swallowNextClick(): void {
  const swallow = (event: Event) => event.stopPropagation();
  addEventListener('click', swallow, { capture: true, once: true });
  setTimeout(() => removeEventListener('click', swallow, { capture: true }));
}
