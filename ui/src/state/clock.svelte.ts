import { FLASH_DURATION } from '../lib/age';

const IDLE_TICK = 60_000;
const FLASH_TICK = 2_500;

/** The window's only recurring timer. It stops while the page is hidden. */
class Clock {
  #ticks = $state(0);
  #quickUntil = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** The time, read again at every tick. */
  get now(): number {
    void this.#ticks;
    return Date.now();
  }

  /** Ticks at once and sets the next tick. Call it when the page is shown or hidden. */
  tick = (): void => {
    clearTimeout(this.#timer);
    if (document.hidden) return;
    this.#ticks += 1;
    this.#timer = setTimeout(this.tick, Date.now() < this.#quickUntil ? FLASH_TICK : IDLE_TICK);
  };

  /** Ticks often enough to fade a flash that starts now. */
  quicken(): void {
    this.#quickUntil = Date.now() + FLASH_DURATION;
    this.tick();
  }
}

export const clock = new Clock();
